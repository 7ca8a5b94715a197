// The messages of core/session, whose Go types document each field.

export type Point = { x: number; y: number };
export type Rect = Point & { w: number; h: number };
export type Option = { value: string; label: string; also?: Record<string, string> };
export type Stroke = { points: Point[]; erase: boolean; fine: boolean };

export type Look = {
  time: number;
  dark: boolean;
  staged: boolean;
  surface: string;
  frames: Record<string, Rect>;
  over: string;
  pointer: Point;
  stroke: Stroke;
  revision: number;
};

export type Command =
  | { type: "frame"; look: Look }
  | { type: "open" | "run" | "example" | "lab" | "file"; text: string }
  | { type: "set"; edit: Record<string, string> }
  | { type: "action"; panel: string; text: string; option: string }
  | { type: "stroke"; panel: string; stroke: Stroke }
  | { type: "seek"; step: number }
  | { type: "share" | "play" | "pause" | "restart" | "back" | "forward" };

/** Gives the engine a command on the viewer's behalf. */
export type Send = (command: Command) => void;

export type Control = {
  name: string;
  label: string;
  help: string;
  kind: "whole" | "real" | "choice" | "text";
  value: string;
  placeholder: string;
  options: Option[] | null;
  slider: { min: number; max: number; step: number } | null;
  main: boolean;
};

export type Action = { label: string; options: Option[] | null };

export type Panel = {
  name: string;
  title: string;
  help: string;
  row: number;
  width: number;
  lead: boolean;
  pen: boolean;
  actions: Action[] | null;
};

export type Form = {
  revision: number;
  address: string;
  edits: number;
  lab: string;
  labs: Option[];
  gallery: Option[];
  source: string;
  controls: Control[];
  panels: Panel[];
  speed: string;
  embed: boolean;
};

export type Notice = { kind: string; text: string; control: string; serial: number };
export type Picture = { svg: string; drags: (Rect & { live: boolean })[] };

export type Frame = {
  form: Form | null;
  active: boolean;
  opening: boolean;
  hurried: boolean;
  dark: boolean;
  status: string;
  hint: string;
  warning: boolean;
  remedy: string;
  equations: string[];
  notice: Notice;
  step: number;
  goal: number;
  last: number;
  playing: boolean;
  position: string;
  pausedAt: string;
  pictures: Record<string, Picture> | null;
  tip: string;
  clickable: boolean;
};
