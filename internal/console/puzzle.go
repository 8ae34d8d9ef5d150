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
	t := c.newDialogue(Match{Game: first.Game()})
	t.switchTo(first.Game())
	t.welcome()
	if err := t.setTask(first, play.Resume); err != nil {
		return err
	}
	return t.run()
}

// ChooseLesson lists a track's lessons, and plays the one that is chosen.
func (c *Console) ChooseLesson(track course.Track) error {
	return unlessLeft(c.lessonMenu(track, option{c.Say.Text("menu.quit"), func() error { return errLeave }}))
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

func (t *dialogue) setTask(from play.State, kind play.Kind) error {
	if _, err := t.actOn(from, play.Action{Kind: kind}); err != nil {
		return err
	}
	posed := t.state.Posed()
	t.task = t.state
	t.saved = posed.Record
	t.screen.stale = true
	if lesson, learning := t.state.Mode.(play.Lesson); learning {
		place := t.Say.Text("course.step", "step", lesson.Step, "steps", len(lesson.Of.Steps))
		t.noteText(t.Say.Phrases(nil, lesson.Of.Title()) + " · " + place)
		t.tell(lesson.Of.Text(lesson.Step))
		return nil
	}
	t.tell(game.Say("puzzle.heading", "grade", game.Word("grade."+posed.Grade)), posed.Task())
	if posed.Len() > 0 && posed.Complete() {
		t.note("puzzle.so_far", "moves", game.Join(posed.Moves(), " "))
	}
	return nil
}

func (t *dialogue) tellJudgement(j coach.Judgement) {
	t.tell(append([]game.Phrase{j.Verdict}, j.Praise...)...)
	if j.Wrong {
		t.explain(j.Refutation)
		t.note("puzzle.taken_back")
	}
}

func (t *dialogue) againQuestion() string {
	switch {
	case t.inWhatIf():
		return "console.another_defence"
	case play.In[play.Lesson](t.task):
		return "course.go_on"
	case t.inTasks():
		return "puzzle.again"
	}
	return "console.again"
}
