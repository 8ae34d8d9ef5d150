package download

import (
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
)

// This file has the names that folders of results from release 236c1fc hold. That release knew neither flat downloads
// nor rar, 7z and xz, and cut a name at its end.

var (
	releasedEnding = lazy.Regexp(`(?i)\.(zip|tar|tgz|tar\.gz|tar\.bz2)$`)
	releasedMoodle = lazy.Regexp(`_assignsubmission_file_?$`)
)

func releasedName(item bundle.Item) string {
	switch {
	case item.IsFolder():
		return releasedMoodle().ReplaceAllString(item.Name, "")
	case isArchive(item):
		return releasedEnding().ReplaceAllString(item.Name, "")
	}
	s, _ := submission.Of(item) // even what is no submission has a name
	return s.Name()
}
