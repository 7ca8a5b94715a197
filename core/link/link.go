// Package link reads and writes the fragments that hold a whole run, such as
// v=1&lab=memory&rule=storkey, and describes their parameters.
package link

import (
	"fmt"
	"net/url"
	"strings"
	"unicode"
)

// MaxLength is the longest link that is read, in bytes. Browsers stop near it too.
const MaxLength = 2_000_000

// Field is one name=value pair.
type Field struct{ Name, Value string }

// Error is a fault in the user's input. Its text is one line that names the cause.
type Error struct {
	// Name is the parameter at fault, if there is one.
	Name string
	text string
}

// Errorf returns an Error about a parameter.
func Errorf(name, format string, args ...any) error {
	return &Error{name, fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.text }

// Quote returns the user's text as it should appear in a message: short and on one line.
func Quote(text string) string {
	const most = 40
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	return fmt.Sprintf("%q", text)
}

// Trim removes spaces and byte-order marks from both ends.
func Trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' })
}

var tightColons = strings.NewReplacer(" : ", ":", ": ", ":", " :", ":")

// Words splits a list at commas, semicolons and spaces, but not at spaces beside a colon.
func Words(text string) []string {
	text = tightColons.Replace(strings.Join(strings.Fields(text), " "))
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
}

var mailDamage = strings.NewReplacer("\r", "", "\n", "", "&amp;", "&")

// Parse returns the fields of a URL or of its fragment, in order, with names in lower case.
func Parse(text string) ([]Field, error) {
	if len(text) > MaxLength {
		return nil, Errorf("", "the link has %d characters, and the limit is %d", len(text), MaxLength)
	}
	fragment, err := fragmentOf(mailDamage.Replace(Trim(text)))
	if err != nil {
		return nil, err
	}
	var fields []Field
	seen := map[string]string{}
	for part := range strings.SplitSeq(fragment, "&") {
		if Trim(part) == "" {
			continue
		}
		field, err := parseField(part)
		if err != nil {
			return nil, err
		}
		if earlier, repeated := seen[field.Name]; !repeated {
			seen[field.Name] = field.Value
			fields = append(fields, field)
		} else if earlier != field.Value {
			return nil, Errorf(field.Name, "%s is given twice, as %s and as %s", Quote(field.Name), Quote(earlier), Quote(field.Value))
		}
	}
	return fields, nil
}

func fragmentOf(text string) (string, error) {
	if _, fragment, found := strings.Cut(text, "#"); found {
		return fragment, nil
	}
	start, _, hasValue := strings.Cut(text, "=")
	switch {
	case hasValue && strings.Contains(start, "?"):
		return "", Errorf("", "the parameters of a link go after #, not after ?")
	case !hasValue && (strings.Contains(text, "://") || strings.HasSuffix(text, ".html")):
		return "", nil
	default:
		return text, nil
	}
}

func parseField(part string) (Field, error) {
	rawName, rawValue, _ := strings.Cut(part, "=")
	name, nameErr := url.QueryUnescape(rawName)
	// A plus sign stays a plus sign in a value.
	value, valueErr := url.PathUnescape(rawValue)
	if nameErr != nil || valueErr != nil {
		return Field{}, Errorf("", "%s has a broken %% escape: the link may have been cut off", Quote(part))
	}
	field := Field{strings.ToLower(Trim(name)), Trim(value)}
	if field.Value == "" {
		return Field{}, Errorf(field.Name, "%s has no value: the link may have been cut off", Quote(field.Name))
	}
	return field, nil
}

var readable = strings.NewReplacer("%2C", ",", "%3A", ":", "+", "%20")

// Format is the inverse of Parse. It returns a fragment without its #.
func Format(fields []Field) string {
	parts := make([]string, len(fields))
	for k, field := range fields {
		parts[k] = field.Name + "=" + readable.Replace(url.QueryEscape(field.Value))
	}
	return strings.Join(parts, "&")
}
