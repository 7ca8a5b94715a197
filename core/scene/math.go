package scene

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Math turns an equation into MathML. Terms are set apart by spaces, and each is a number, an
// operator, a name, or "quoted_words". A name or operator may have a subscript, as in w_ij, or a
// superscript, as in 2^n.
func Math(equation string) string {
	var out strings.Builder
	out.WriteString("<math>")
	for term := range strings.FieldsSeq(equation) {
		if words, quoted := strings.CutPrefix(term, `"`); quoted {
			out.WriteString(element("mtext", strings.ReplaceAll(strings.TrimSuffix(words, `"`), "_", "\u00a0")))
		} else if base, script, found := strings.Cut(term, "_"); found {
			out.WriteString("<msub>" + atom(base) + atom(script) + "</msub>")
		} else if base, script, found := strings.Cut(term, "^"); found {
			out.WriteString("<msup>" + atom(base) + atom(script) + "</msup>")
		} else {
			out.WriteString(atom(term))
		}
	}
	return out.String() + "</math>"
}

func atom(text string) string {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, "+−"))
	switch {
	case unicode.IsDigit(first) || first == '½':
		return element("mn", text)
	case unicode.IsLetter(first):
		return element("mi", text)
	default:
		return `<mo stretchy="false">` + html.EscapeString(text) + "</mo>"
	}
}

func element(tag, text string) string {
	return "<" + tag + ">" + html.EscapeString(text) + "</" + tag + ">"
}
