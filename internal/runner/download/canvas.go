package download

import (
	"bytes"
	"strings"
	"time"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/submission"
)

// canvasName matches name_USER_FILE_name.ext, with LATE_ before a late user. A typed answer or a link ends in
// text.html or link.html instead, and an anonymous user is anon_ and five characters, with no name before it.
// See lib/content_zipper.rb in Canvas.
var canvasName = lazy.Regexp(
	`^(?:([\p{Ll}\p{Lo}\p{M}\d_]+?)_(LATE_)?(\d+)|(LATE_)?anon_(\w{5}))_(?:(\d+)_(.+)|((?:text|link)\.html))$`)

// canvasFile is what such a name says.
type canvasFile struct {
	Member
	late bool
	// number is empty for a typed answer or a link.
	number, name string
}

func parseCanvas(name string) (file canvasFile, ok bool) {
	match := canvasName().FindStringSubmatch(name)
	if match == nil {
		return canvasFile{}, false
	}
	member := Member{Name: match[1], ID: match[3]}
	if anonymous := match[5]; anonymous != "" {
		member = Member{Name: "anon", ID: anonymous}
	}
	member.Prefix = member.Name + "_" + member.ID
	return canvasFile{Member: member, late: match[2]+match[4] != "", number: match[6], name: match[7] + match[8]}, true
}

// isOfCanvas asks for more than one name that fits, since people also write names such as grupo_1_2027_rastros.zip.
// Most items must fit, and no two files may have one number.
func isOfCanvas(items []bundle.Item) bool {
	fitting, numbers := 0, map[string]bool{}
	for _, item := range items {
		file, fits := parseCanvas(item.Name)
		if !fits || !item.IsFile() {
			continue
		}
		if file.number != "" && numbers[file.number] {
			return false
		}
		numbers[file.number] = true
		fitting++
	}
	return fitting*2 > len(items)
}

func (c *Class) addCanvas(items []bundle.Item) (rest []bundle.Item, err error) {
	var students piles
	for _, item := range items {
		file, fits := parseCanvas(item.Name)
		if !fits {
			rest = append(rest, item)
			continue
		}
		p := students.of(file.Member, time.Time{})
		p.isLate = file.late
		p.asDownloaded = append(p.asDownloaded, item)
		if file.number == "" {
			p.leaveOut(file.name, errText)
		} else {
			p.files = append(p.files, item.As(file.name))
		}
	}
	for _, p := range students {
		restoreNames(p.files)
	}
	return rest, c.addPiles(Canvas, students)
}

// numbered matches the name that Canvas gives a file when the student has uploaded one of that name before.
var numbered = lazy.Regexp(`^(.+)-\d+((?:\.[A-Za-z]\w*|\.7z)*)$`)

// restoreNames turns extra-1.h back into extra.h, without which it would not be included, nor App-1.java compile.
func restoreNames(files []bundle.Item) {
	for i, file := range files {
		match := numbered().FindStringSubmatch(file.Name)
		if match == nil {
			continue
		}
		stem, end := match[1], match[2]
		// The number of grupo-7.zip is the group's, and an archive's name matters to no build.
		mayBeOwnNumber := bundle.IsArchive(file.Name) && !strings.ContainsAny(stem, "0123456789")
		if !mayBeOwnNumber && !bundle.Has(files, stem+end) && !isSpeltIn(files, file.Name) {
			files[i] = file.As(stem + end)
		}
	}
}

func isSpeltIn(files []bundle.Item, name string) bool {
	const mostRead = 1 << 20
	for _, file := range files {
		if bundle.IsArchive(file.Name) || !submission.MayRead(file.Name, file.Size) {
			continue
		}
		source, _ := file.Read(mostRead) // reading the submission will meet any failure again
		if bytes.Contains(source, []byte(name+`"`)) {
			return true
		}
	}
	return false
}
