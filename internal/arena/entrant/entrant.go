// Package entrant is who can play: it reads an ENTRANT from the command line, makes it ready,
// and seats it at a game.
package entrant

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/runner/submission"
)

// Causes for refusing an entrant.
const (
	ErrEntrant   fault.Code = "entrant.bad"
	ErrUnknown   fault.Code = "entrant.unknown"
	ErrNoProgram fault.Code = "entrant.no_program"
	ErrCommand   fault.Code = "entrant.bad_command"
	ErrName      fault.Code = "entrant.bad_name"
	ErrNotOne    fault.Code = "entrant.not_one"
)

// Kind says how an entrant is asked to move.
type Kind string

// The kinds.
const (
	Level      Kind = "level"
	File       Kind = "file"
	UGI        Kind = "ugi"
	Submission Kind = "submission"
)

// Entrant is one player of a tournament.
type Entrant struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Words is the level's name, the command, or the submission's path.
	Words []string `json:"words"`
	// Hash tells one version of the entrant from another, once it is prepared.
	Hash string `json:"hash"`
	submission.Build

	// Renamed says that another entrant had its name first.
	Renamed bool `json:"-"`

	// Role is the program of a submission that is wanted, and Sandboxed confines its build and its runs.
	Role      submission.Role `json:"-"`
	Sandboxed bool            `json:"-"`

	source submission.Submission
	frozen *submission.Frozen // a submission's, once it is prepared
}

var (
	named    = regexp.MustCompile(`^([^=:/\\]*)=(.+)$`)
	goodName = regexp.MustCompile(`^[\pL\d._-]{1,64}$`)
	badRun   = regexp.MustCompile(`[^\pL\d._-]+`)
)

// Parse reads entrants, and gives each a name of its own. It also lists what it passed over
// in folders of submissions.
func Parse(arguments []string) ([]Entrant, []submission.Skipped, error) {
	return parseAll(arguments, submission.Find)
}

// ParseGroups is Parse that also passes over a submission which is named and cannot be read.
func ParseGroups(arguments []string) ([]Entrant, []submission.Skipped, error) {
	return parseAll(arguments, func(path string) ([]submission.Submission, []submission.Skipped, error) {
		found, skipped, err := submission.Find(path)
		if err != nil {
			return nil, []submission.Skipped{{Submission: found[0], Cause: err}}, nil
		}
		return found, skipped, nil
	})
}

func parseAll(arguments []string, find finder) (entrants []Entrant, skipped []submission.Skipped, err error) {
	for _, argument := range arguments {
		found, passed, err := parse(argument, find)
		if err != nil {
			return nil, nil, ErrEntrant.With("entrant", fault.Escape(argument), "cause", err)
		}
		entrants, skipped = append(entrants, found...), append(skipped, passed...)
	}
	taken := map[string]bool{}
	for i := range entrants {
		entrants[i].Name, entrants[i].Renamed = Unique(entrants[i].Name, taken)
	}
	return entrants, skipped, nil
}

// Unique numbers a name that is taken, and takes it. Names become parts of file names, and some
// systems do not tell those apart by case.
func Unique(wanted string, taken map[string]bool) (name string, renamed bool) {
	name = wanted
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprint(wanted, "-", n)
	}
	taken[strings.ToLower(name)] = true
	return name, name != wanted
}

// ParseOne reads an entrant that cannot be a folder of several.
func ParseOne(argument string) (Entrant, error) {
	found, _, err := parse(argument, func(path string) ([]submission.Submission, []submission.Skipped, error) {
		s, err := submission.One(path)
		return []submission.Submission{s}, nil, err
	})
	if err != nil {
		return Entrant{}, ErrEntrant.With("entrant", fault.Escape(argument), "cause", err)
	}
	return found[0], nil
}

type finder func(path string) ([]submission.Submission, []submission.Skipped, error)

func parse(argument string, find finder) (found []Entrant, skipped []submission.Skipped, err error) {
	name, text := "", argument
	if parts := named.FindStringSubmatch(argument); parts != nil && !exists(argument) {
		name, text = parts[1], parts[2]
		if !goodName.MatchString(name) {
			return nil, nil, ErrName
		}
	}
	if level, err := engine.ParseLevel(text); err == nil {
		return []Entrant{{Name: cmp.Or(name, string(level)), Kind: Level, Words: []string{string(level)}}}, nil, nil
	}
	kind, command, hasKind := strings.Cut(text, ":")
	if hasKind && (Kind(kind) == File || Kind(kind) == UGI) {
		words, last, err := parseCommand(command)
		return []Entrant{{Name: cmp.Or(name, Tidy(last)), Kind: Kind(kind), Words: words}}, nil, err
	}
	if !exists(text) {
		return nil, nil, ErrUnknown.With("levels", strings.Join(engine.LevelNames(), ", "))
	}
	submissions, skipped, err := find(text)
	if name != "" && len(submissions) > 1 {
		return nil, nil, ErrNotOne
	}
	for _, s := range submissions {
		found = append(found, Entrant{Name: cmp.Or(name, Tidy(s.Name())), Kind: Submission, Words: []string{s.Path}, source: s})
	}
	return found, skipped, err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Tidy makes any text fit to be an entrant's name.
func Tidy(name string) string {
	letters := []rune(badRun.ReplaceAllString(norm.NFC.String(name), "_"))
	if name = string(letters[:min(len(letters), 64)]); strings.Trim(name, ".") == "" { // it must be fit for a folder
		return "bot"
	}
	return name
}

// IsExecutable reports whether the entrant is a submission that came ready built.
func (e *Entrant) IsExecutable() bool { return e.source.Executable }
