package entrant

import (
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/submission"
)

// ParseClass reads the arguments that are paths as one class. The others, such as levels, become entrants whose
// names no work has.
func ParseClass(arguments []string, options download.Options) (*download.Class, []Entrant, error) {
	var sources []download.Source
	var others []Entrant
	for _, argument := range arguments {
		found, _, err := parse(argument, func(path string) ([]submission.Submission, []submission.Skipped, error) {
			sources = append(sources, download.Source{Path: path, Name: strings.TrimSuffix(strings.TrimSuffix(argument, path), "=")})
			return nil, nil, nil
		})
		if err != nil {
			return nil, nil, ErrEntrant.With("entrant", fault.Escape(argument), "cause", err)
		}
		others = append(others, found...)
	}
	class, err := download.Read(sources, options)
	if err != nil {
		return nil, nil, err
	}
	taken := map[string]bool{}
	for _, work := range class.Works {
		taken[strings.ToLower(work.Name)] = true
	}
	for i := range others {
		others[i].Name, others[i].Renamed = download.Unique(others[i].Name, taken)
	}
	return class, others, nil
}

// Of is the entrant that plays a work's bot. With its Role set, it is the work's interactive program.
func Of(work download.Work) Entrant {
	return Entrant{
		Name: work.Name, Renamed: work.Renamed, Kind: Submission,
		Words: []string{work.Submission.Path}, source: work.Submission,
	}
}
