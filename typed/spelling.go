package typed

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Caseless gives one spelling to all texts that differ only in letter case or Unicode form.
func Caseless(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strings.ToLower(text)
	}
	// Lowering comes before the accents are parted, so that a dotted capital I meets the i.
	letters := norm.NFD.String(strings.ToLower(norm.NFC.String(text)))
	return norm.NFC.String(strings.ReplaceAll(strings.Map(commonForm, letters), "ß", "ss"))
}

// commonForm gives one lower case to a letter that has two, as sigma has. A dotless i is a letter of its own.
func commonForm(r rune) rune {
	if r == 'ı' {
		return r
	}
	return unicode.ToLower(unicode.ToUpper(r))
}

// Fold gives the spelling by which keys and choices are compared:
// [Caseless], with one hyphen for each run of spaces, underscores and dashes.
func Fold(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r > 'z' || r <= ' ' || r >= 'A' && r <= '_' }) {
		return word
	}
	return strings.Join(strings.FieldsFunc(Caseless(word), func(r rune) bool {
		return r == '_' || r == '-' || unicode.IsSpace(r) || r > unicode.MaxASCII && unicode.Is(unicode.Pd, r)
	}), "-")
}

// Choose finds the option that a word spells. Its error offers the nearest.
func Choose[S ~string](word string, options []S) (S, error) {
	folded := Fold(word)
	for _, option := range options {
		if Fold(string(option)) == folded {
			return option, nil
		}
	}
	return "", fmt.Errorf("%.40q is not known%s", word, Suggest(word, options))
}

// Suggest ends a message about an unknown word, with the nearest option or else a list of them.
func Suggest[S ~string](word string, options []S) string {
	const listed, longest = 40, 60
	if len(options) == 0 {
		return ""
	}
	word = Fold(word[:min(len(word), longest)])
	letters := utf8.RuneCountInString(word)
	nearest, least := "", max(3, letters/4+2)
	var names []string
	for _, option := range options {
		names = append(names, string(option))
		folded := Fold(string(option))
		distance := levenshtein.ComputeDistance(word, folded)
		if strings.HasSuffix(folded, "."+word) {
			distance = 0
		} else if strings.HasPrefix(folded, word+"-") {
			distance = 1
		}
		if distance < min(least, letters) {
			nearest, least = string(option), distance
		}
	}
	if nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	if len(names) > listed {
		names = append(names[:listed], "…")
	}
	return "; choose from " + strings.Join(names, ", ")
}
