package download

import (
	"cmp"
	"strings"
	"time"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/runner/bundle"
)

// moodleName matches WHO_ID_assignsubmission_PLUGIN, which is a folder, or goes on with _FILE in a flat download.
// Moodle turns each underscore of WHO into a space. The ID is missing for those who are in no group.
// See mod/assign/classes/downloader.php in Moodle.
var moodleName = lazy.Regexp(`^(.+?)(?:_(\d+))?_+assignsubmission_([a-z0-9]+)(?:_(.*))?$`)

func (c *Class) addMoodle(items []bundle.Item) (rest []bundle.Item, err error) {
	var students piles
	for _, item := range items {
		match := moodleName().FindStringSubmatch(item.Name)
		if match == nil {
			rest = append(rest, item)
			continue
		}
		name, id, plugin, file := match[1], match[2], match[3], match[4]
		p := students.of(Member{Name: name, ID: id, Prefix: strings.TrimSuffix(name+"_"+id, "_")}, time.Time{})
		if err := p.takeFromMoodle(item, plugin, file); err != nil {
			return nil, errSource.At(item.Path, err)
		}
	}
	return rest, c.addPiles(Moodle, students)
}

func (p *pile) takeFromMoodle(item bundle.Item, plugin, file string) error {
	if plugin != "file" {
		p.asDownloaded = append(p.asDownloaded, item)
		p.leaveOut(cmp.Or(file, plugin), errText)
		return nil
	}
	p.asDownloaded = append([]bundle.Item{item}, p.asDownloaded...)
	if file != "" || !item.IsFolder() {
		p.files = append(p.files, item.As(cmp.Or(file, item.Name)))
		return nil
	}
	files, err := item.Items()
	p.files = append(p.files, files...)
	return err
}
