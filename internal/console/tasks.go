package console

import (
	"tabuleiro/internal/coach"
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
