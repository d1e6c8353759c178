package export

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"fourtrack/review"
)

// Node is a JSON value, read on demand. Nil stands for a value that is missing or null, and every method accepts it,
// so that a path into an export needs no checks on the way.
//
// SDKs and loggers respell keys, so a key matches whatever its letter case, underscores and hyphens: call_id finds
// callId. Methods that take several paths use the first that leads to a value. A Node is not safe for concurrent use.
type Node struct {
	key, raw string
	children []Node // Filled on first use, so that no level of a large export is scanned twice.
}

// ParseJSON views text, which must be valid JSON.
func ParseJSON(text string) *Node {
	return (&Node{raw: strings.TrimSpace(text)}).orNil()
}

func (n *Node) orNil() *Node {
	if n.raw == "" || n.raw == "null" {
		return nil
	}
	return n
}

// Raw returns the value's JSON text.
func (n *Node) Raw() string {
	if n == nil {
		return ""
	}
	return n.raw
}

// Key returns the name under which the value stands in its object.
func (n *Node) Key() string {
	if n == nil {
		return ""
	}
	return n.key
}

// IsObject reports whether the value is an object.
func (n *Node) IsObject() bool { return n != nil && n.raw[0] == '{' }

// IsList reports whether the value is an array.
func (n *Node) IsList() bool { return n != nil && n.raw[0] == '[' }

// IsString reports whether the value is a string.
func (n *Node) IsString() bool { return n != nil && n.raw[0] == '"' }

func (n *Node) index() []Node {
	if !n.IsObject() && !n.IsList() {
		return nil
	}
	if n.children == nil {
		n.children = make([]Node, 0, 4)
		gjson.Parse(n.raw).ForEach(func(key, value gjson.Result) bool {
			n.children = append(n.children, Node{key: key.Str, raw: value.Raw})
			return true
		})
	}
	return n.children
}

// Children returns the members of an object or the elements of an array, with nil for each null.
func (n *Node) Children() []*Node {
	indexed := n.index()
	if indexed == nil {
		return nil
	}
	children := make([]*Node, len(indexed))
	for i := range indexed {
		children[i] = indexed[i].orNil()
	}
	return children
}

func (n *Node) member(key string) (found *Node) {
	children := n.index()
	if n.IsList() {
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(children) {
			return &children[i]
		}
		return nil
	}
	for i := range children {
		if children[i].key == key {
			return &children[i]
		}
		if found == nil && sameKey(children[i].key, key) {
			found = &children[i]
		}
	}
	return found
}

func sameKey(a, b string) bool {
	for i, j := 0, 0; ; i, j = i+1, j+1 {
		for i < len(a) && (a[i] == '_' || a[i] == '-') {
			i++
		}
		for j < len(b) && (b[j] == '_' || b[j] == '-') {
			j++
		}
		if i == len(a) || j == len(b) {
			return i == len(a) && j == len(b)
		}
		if a[i]|0x20 != b[j]|0x20 {
			return false
		}
	}
}

// Get follows a dotted path of keys and list indexes. With no path it returns n.
func (n *Node) Get(paths ...string) *Node {
	if len(paths) == 0 {
		return n
	}
	for _, path := range paths {
		at := n
		for key := range strings.SplitSeq(path, ".") {
			if at = at.member(key); at == nil {
				break
			}
		}
		if at != nil && at.orNil() != nil {
			return at
		}
	}
	return nil
}

// Has reports whether the object has any of these keys, even with a null value.
func (n *Node) Has(keys ...string) bool {
	for _, key := range keys {
		if n.member(key) != nil {
			return true
		}
	}
	return false
}

// Str returns the first string that is not empty. A number or a boolean is given as written. It is a copy, so
// that whoever keeps a call's id does not keep its whole export in memory.
func (n *Node) Str(paths ...string) string {
	for _, path := range paths {
		if text := n.Get(path).Str(); text != "" {
			return text
		}
	}
	switch {
	case len(paths) > 0, n == nil, n.IsObject(), n.IsList():
		return ""
	case n.IsString():
		return strings.Clone(gjson.Parse(n.raw).Str)
	}
	return strings.Clone(n.raw)
}

// Word returns a string trimmed and in lower case, for comparing with the values of an enumeration.
func (n *Node) Word(paths ...string) string {
	return strings.ToLower(strings.TrimSpace(n.Str(paths...)))
}

// Num returns a number, which may be written as a string.
func (n *Node) Num(paths ...string) (float64, bool) {
	value, err := strconv.ParseFloat(strings.TrimSpace(n.Str(paths...)), 64)
	return value, err == nil
}

// Seconds reads a number of seconds.
func (n *Node) Seconds(paths ...string) review.Time { return n.scaled(1, paths) }

// Millis reads a number of milliseconds.
func (n *Node) Millis(paths ...string) review.Time { return n.scaled(1000, paths) }

func (n *Node) scaled(perSecond float64, paths []string) review.Time {
	if value, ok := n.Num(paths...); ok {
		return review.At(value / perSecond)
	}
	return review.Time{}
}

// True reports whether the value is true, as a boolean or a string.
func (n *Node) True(paths ...string) bool { return n.Word(paths...) == "true" }

// False reports whether the value is present and false.
func (n *Node) False(paths ...string) bool { return n.Word(paths...) == "false" }

// List returns the first array that is not empty, else an empty one if there is any, else nil.
func (n *Node) List(paths ...string) (list []*Node) {
	if len(paths) == 0 && n.IsList() {
		return n.Children()
	}
	for _, path := range paths {
		if found := n.Get(path).List(); len(found) > 0 {
			return found
		} else if found != nil {
			list = found
		}
	}
	return list
}

// Unquoted returns the object or array that a string holds as JSON, and any other value as it is.
func (n *Node) Unquoted() *Node {
	if !n.IsString() {
		return n
	}
	if head := strings.TrimLeft(n.raw[1:], " "); !strings.HasPrefix(head, "{") && !strings.HasPrefix(head, "[") && !strings.HasPrefix(head, `\`) {
		return n
	}
	text := n.Str()
	if inner := ParseJSON(text); (inner.IsObject() || inner.IsList()) && !TooDeep(text) && gjson.Valid(text) {
		return inner
	}
	return n
}

// Data returns a compact copy of the value, unquoted. It is nil when there is none.
func (n *Node) Data(paths ...string) review.Data {
	var data review.Data
	if value := n.Get(paths...).Unquoted(); value == nil || data.UnmarshalJSON([]byte(value.raw)) != nil {
		return nil
	}
	return data
}

// Fields returns an object, unquoted. It is nil for any other value.
func (n *Node) Fields(paths ...string) review.Fields {
	var fields review.Fields
	if value := n.Get(paths...).Unquoted(); !value.IsObject() || fields.UnmarshalJSON([]byte(value.raw)) != nil {
		return nil
	}
	return fields
}

// MaxDepth limits the nesting of JSON. Real exports stay under 20 levels.
const MaxDepth = 200

// TooDeep reports whether JSON text nests beyond MaxDepth.
func TooDeep(text string) bool {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\':
			i++
		case quoted:
		case c == '{' || c == '[':
			if depth++; depth > MaxDepth {
				return true
			}
		case c == '}' || c == ']':
			depth--
		}
	}
	return false
}
