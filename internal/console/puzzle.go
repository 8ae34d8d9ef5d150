package console

import (
	"fmt"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

// PlayTasks sets a puzzle or a step of a lesson, and then those that follow it.
func (c *Console) PlayTasks(first play.State) error {
	d := c.newDialogue(Match{Game: first.Game()})
	d.welcome()
	if err := d.setTask(first, play.Resume); err != nil {
		return err
	}
	return d.run()
}

// ChooseLesson lists a track's lessons, and plays the one that is chosen.
func (c *Console) ChooseLesson(track course.Track) error {
	return unlessLeft(c.lessonMenu(track, c.quit()))
}

func (c *Console) lessonMenu(track course.Track, out option) error {
	var options []option
	for _, lesson := range track.Lessons {
		label := fmt.Sprintf("%s (%s)", c.Say.Phrases(nil, lesson.Title()), lesson.ID)
		options = append(options, option{label, func() error { return c.PlayTasks(play.Learning(lesson, 1)) }})
	}
	return c.choose("menu.lesson", options, 1, out)
}

func (c *Console) trackMenu() error {
	var options []option
	for _, track := range course.Tracks {
		title := c.Say.Text(track.Family + ".title")
		options = append(options, option{title, func() error { return c.lessonMenu(track, c.back()) }})
	}
	return c.choose("menu.learn", options, 1, c.back())
}

func (d *dialogue) setTask(from play.State, kind play.Kind) error {
	if _, err := d.actOn(from, play.Action{Kind: kind}); err != nil {
		return err
	}
	posed := d.state.Posed()
	d.task = d.state
	d.saved = posed.Record
	d.screen.stale = true
	if lesson, learning := d.state.Mode.(play.Lesson); learning {
		place := d.Say.Text("course.step", "step", lesson.Step, "steps", len(lesson.Of.Steps))
		d.noteText(d.Say.Phrases(nil, lesson.Of.Title()) + " · " + place)
		d.tell(lesson.Of.Text(lesson.Step))
		return nil
	}
	d.tell(game.Say("puzzle.heading", "grade", game.Word("grade."+posed.Grade)), posed.Task())
	if posed.Len() > 0 && posed.Complete() {
		d.note("puzzle.so_far", "moves", game.Join(posed.Moves(), " "))
	}
	return nil
}

func (d *dialogue) tellJudgement(j coach.Judgement) {
	d.tell(append([]game.Phrase{j.Verdict}, j.Praise...)...)
	if j.Wrong {
		d.explain(j.Refutation)
		d.note("puzzle.taken_back")
	}
}

func (d *dialogue) againQuestion() string {
	switch {
	case d.inWhatIf():
		return "console.another_defence"
	case play.In[play.Lesson](d.task):
		return "course.go_on"
	case d.inTasks():
		return "puzzle.again"
	}
	return "console.again"
}
