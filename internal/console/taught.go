package console

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
)

// The terminal keeps the steps of lessons that its user has done, so that the coach knows what was taught. It keeps
// nothing of puzzles, so a seed always gives the same ones.

// lessonsDone reads the file of lessons. There is none before the first step is done.
func (c *Console) lessonsDone() (*progress.Progress, error) {
	data, err := os.ReadFile(c.LessonsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return progress.New(), nil
	}
	if err != nil {
		return nil, err
	}
	return progress.Parse(data)
}

// taught lists the lessons that are finished. A file that cannot be read is reported once there is a step to keep.
func (c *Console) taught() []string {
	done, err := c.lessonsDone()
	if err != nil {
		return nil
	}
	return done.Finished()
}

// Audience is the terminal's user, in a game that is no lesson.
func (c *Console) Audience(g game.Game) coach.Audience {
	return course.TrackOf(g.Family()).Audience(c.taught())
}

// keepStep adds a step to the file as it is now, since another terminal may have added one.
func (c *Console) keepStep(step progress.Deed) error {
	done, err := c.lessonsDone()
	if err != nil {
		return err
	}
	done.Record(step)
	if err := os.MkdirAll(filepath.Dir(c.LessonsFile), 0o700); err != nil {
		return err
	}
	return disk.Replace(c.LessonsFile, []byte(done.String()))
}

// keepSteps stores those among some deeds. The lesson goes on if that fails.
func (d *dialogue) keepSteps(deeds []progress.Deed) {
	for _, deed := range deeds {
		if deed.Kind != progress.Learnt {
			continue
		}
		if err := d.keepStep(deed); err != nil {
			d.note("console.step_not_kept", "file", d.LessonsFile, "cause", err)
		}
		d.flow.FinishedLessons = d.taught()
	}
}
