package entrant

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/submission"
)

var (
	named    = lazy.Regexp(`^([^=:/\\]*)=(.+)$`)
	goodName = lazy.Regexp(`^[\pL\d._-]{1,64}$`)
)

// Parse reads entrants, and gives each a name of its own. It also lists what it passed over in a class.
func Parse(arguments []string) (entrants []Entrant, skipped []submission.Skipped, err error) {
	for _, argument := range arguments {
		e, source, err := parseArgument(argument)
		if err != nil {
			return nil, nil, err
		}
		if source == nil {
			entrants = append(entrants, e)
			continue
		}
		// Whether a link may be followed is settled when an entrant is prepared.
		class, err := download.Read([]download.Source{*source}, download.Options{NoSandbox: true})
		if err != nil {
			return nil, nil, err
		}
		var passed []submission.Skipped
		for _, work := range class.Works {
			if work.Problem == nil {
				entrants = append(entrants, Of(work))
			} else {
				passed = append(passed, submission.Skipped{Path: work.Submission.Path, Cause: work.Problem})
			}
		}
		passed = append(passed, class.LeftOut...)
		if path, _ := filepath.Abs(source.Path); len(passed) == 1 && passed[0].Path == path {
			return nil, nil, refuse(argument, passed[0].Cause)
		}
		skipped = append(skipped, passed...)
	}
	makeUnique(entrants, map[string]bool{})
	return entrants, skipped, nil
}

// ParseClass reads the arguments that are paths as one class. The others, such as levels, become entrants whose
// names no work has.
func ParseClass(arguments []string, options download.Options) (*download.Class, []Entrant, error) {
	var sources []download.Source
	var others []Entrant
	for _, argument := range arguments {
		e, source, err := parseArgument(argument)
		switch {
		case err != nil:
			return nil, nil, err
		case source != nil:
			sources = append(sources, *source)
		default:
			others = append(others, e)
		}
	}
	class, err := download.Read(sources, options)
	if err != nil {
		return nil, nil, err
	}
	taken := map[string]bool{}
	for _, work := range class.Works {
		taken[strings.ToLower(work.Name)] = true
	}
	makeUnique(others, taken)
	return class, others, nil
}

// ParseOne reads an entrant that cannot be a class.
func ParseOne(argument string) (Entrant, error) {
	e, source, err := parseArgument(argument)
	if err != nil || source == nil {
		return e, err
	}
	s, err := submission.One(source.Path)
	if err != nil {
		return Entrant{}, refuse(argument, err)
	}
	return Of(download.Work{Name: cmp.Or(source.Name, download.Tidy(s.Name())), Submission: s}), nil
}

// Of is the entrant that plays a work's bot. With its Role set, it is the work's interactive program.
func Of(work download.Work) Entrant {
	return Entrant{
		Name: work.Name, Renamed: work.Renamed, Kind: Submission, Words: []string{work.Submission.Path}, work: work,
	}
}

// parseArgument returns a level or a command, or else a path that is yet to be read.
func parseArgument(argument string) (Entrant, *download.Source, error) {
	name, text := "", argument
	if parts := named().FindStringSubmatch(argument); parts != nil && !exists(argument) {
		name, text = parts[1], parts[2]
		if !goodName().MatchString(name) {
			return Entrant{}, nil, refuse(argument, ErrName)
		}
	}
	if level, err := engine.ParseLevel(text); err == nil {
		return Entrant{Name: cmp.Or(name, string(level)), Kind: Level, Words: []string{string(level)}}, nil, nil
	}
	kind, command, hasKind := strings.Cut(text, ":")
	if hasKind && (Kind(kind) == File || Kind(kind) == UGI) {
		words, last, err := parseCommand(command)
		if err != nil {
			return Entrant{}, nil, refuse(argument, err)
		}
		return Entrant{Name: cmp.Or(name, download.Tidy(last)), Kind: Kind(kind), Words: words}, nil, nil
	}
	if !exists(text) {
		return Entrant{}, nil, refuse(argument, ErrUnknown.With("levels", strings.Join(engine.LevelNames(), ", ")))
	}
	return Entrant{}, &download.Source{Path: text, Name: name}, nil
}

func refuse(argument string, cause error) error {
	return ErrEntrant.With("entrant", fault.Escape(argument), "cause", cause)
}

func makeUnique(entrants []Entrant, taken map[string]bool) {
	for i := range entrants {
		name, renamed := download.Unique(entrants[i].Name, taken)
		entrants[i].Name = name
		entrants[i].Renamed = entrants[i].Renamed || renamed
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
