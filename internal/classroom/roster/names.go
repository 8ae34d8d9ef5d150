package roster

import (
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"tabuleiro/internal/base/lazy"
)

// These are matched on folded text.
var (
	nameHeading = lazy.Regexp(`^((primeiro|first|full|given) ?)?` +
		`(nomes?|names?|alun[oa]s?( ?\(a\)|/a)?|estudantes?|students?|pupils?|jogador(es)?|players?)('s)?` +
		`( (completo|proprio|(full )?name))?( d[oa]s?(\(a\)|/a)? (alun|estudante|jogador).*)?$`)
	surnameHeading = lazy.Regexp(`^(apelidos?|sobrenomes?|ultimo nome|surnames?|(last|family) ?name)$`)
	wordForName    = lazy.Regexp(`\b(nomes?|names?)\b`)
	title          = lazy.Regexp(`:|^#|^sep=|^\d+\.? ?[º°ª] ?(ano|[a-z])\b|` +
		`\b(escolas?|school|agrupamento|colegio|turma)\b|` +
		`^(class|classe|lista|list|total|clube|club|ano|prof|professora?|teacher|pagina|page)\b`)
	numberSign = lazy.Regexp(`^n\.?[º°o]\.?$`)
	suffix     = lazy.Regexp(`^(jr|junior|filho|neto)\.?$`)
)

var (
	// ordinal tells one namesake from another, as in "João (2)".
	ordinal = lazy.Regexp(` \(\d+\)$`)
	// lastNumber is that of "Player 7".
	lastNumber = lazy.Regexp(` \d+$`)
	// gluedMark is a number or a bullet with no space before its name.
	gluedMark = lazy.Regexp(`^(\d+[.):\-–—]|[-*•·–—])(\pL\pL)`)
)

// Fold makes names equal that differ only in letter case, accents or spacing.
func Fold(name string) string {
	bare, _, _ := transform.String(transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn))), name)
	return strings.ToLower(Tidy(bare))
}

// Key is like Fold, and also overlooks a namesake's "(2)" and a surname that is put first.
func Key(name string) string { return Fold(givenNameFirst(ordinal().ReplaceAllString(Tidy(name), ""))) }

// Same reports whether two names could be written for one person.
func Same(a, b string) bool { return Key(a) == Key(b) }

// Tidy leaves one space between words and none around them, and drops what came along unseen.
func Tidy(words string) string {
	const joiner = '\u200d' // which is part of some emoji
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Cf, r) && r != joiner:
			return -1
		}
		return r
	}, words)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// bareName is the name in a cell, as people say it. A cell that holds no name stays as it is.
func bareName(cell string) string {
	cell = Tidy(cell)
	_, rest := cutNumbering(cell)
	if rest == "" || isTitle(cell) {
		return cell
	}
	return givenNameFirst(strings.TrimRight(rest, ",; "))
}

// cutNumbering parts the numbers, codes and bullets that start a line from the rest of it.
func cutNumbering(line string) (numbering, rest string) {
	words := strings.Fields(gluedMark().ReplaceAllString(line, "$1 $2"))
	start := 0
	for start < len(words) && (isData(words[start]) || numberSign().MatchString(Fold(words[start]))) {
		start++
	}
	return strings.Join(words[:start], " "), strings.Join(words[start:], " ")
}

// givenNameFirst turns "Pinho, Ana" round.
func givenNameFirst(name string) string {
	if !isSurnameFirst(name) {
		return name
	}
	surname, given, _ := strings.Cut(name, ",")
	if suffix().MatchString(Fold(given)) {
		return name
	}
	return Tidy(given + " " + surname)
}

func isSurnameFirst(name string) bool {
	parts := strings.Split(name, ",")
	return len(parts) == 2 && looksLikeName(parts[0]) && looksLikeName(parts[1])
}

// isData is true of a word that no name has: a number, a date, a code, an address or a bullet.
func isData(word string) bool {
	return strings.ContainsAny(word, "0123456789@") || !strings.ContainsFunc(word, unicode.IsLetter)
}

// looksLikeName is false of data, headings, titles, and marks such as "F".
func looksLikeName(cell string) bool {
	cell = Tidy(cell)
	if isHeading(cell) || isTitle(cell) {
		return false
	}
	words := lastNumber().ReplaceAllString(ordinal().ReplaceAllString(cell, ""), "")
	return !isData(words) && len([]rune(words)) > 1
}

func isTitle(cell string) bool {
	_, rest := cutNumbering(cell)
	isLabel := strings.Contains(cell, ":") && !strings.Contains(rest, ":") // as in "1: Ana"
	return !isLabel && title().MatchString(Fold(cell))
}

func isHeading(cell string) bool { return headsNames(cell) || wordForName().MatchString(Fold(cell)) }

// headsNames is true of the heading over the pupils' own names, and not over their parents' or their schools'.
func headsNames(cell string) bool { return nameHeading().MatchString(Fold(strings.Trim(cell, `":`))) }
