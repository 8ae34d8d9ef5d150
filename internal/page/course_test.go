package page_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/course"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/play"
)

const sharedLink = `/#.*/.exec(document.querySelector(".copyable input")?.value)?.[0]`

// learnToMove goes through the first lesson, with one wrong move.
func (d *device) learnToMove() {
	for i, move := range []string{"d4", "b2", "a4", "a1"} {
		d.sees(fmt.Sprintf("Step %d of 4", i+1))
		if move == "b2" {
			d.play("c2")
			d.sees("not the one asked for")
			d.press("Try again")
		}
		d.play(move)
		if move != "a1" {
			d.sees("Well done")
			d.press("Next")
		}
	}
	d.sees("Lesson done")
}

func TestAPupilsProgressIsKeptMovedAndErased(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.resize(360, 640)
		d.open("")
		d.clickOn(`document.querySelector(".next-step")`)
		d.learnToMove()
		d.open("")
		d.sees("Rastros · The goals")

		d.open("#/learn")
		file := d.until(`JSON.parse(localStorage["pupil:1"] ?? localStorage["tabuleiro:pupil:1"]).file`)
		d.eval(`window.prompt = () => "Íris"`)
		d.answer(false) // the work so far was somebody else's
		d.enter(".who select", "")
		d.sees("Take the first lesson")
		d.answer(true)
		d.press("Erase")
		d.sees("Rastros · The goals")
		d.press("Erase")
		d.sees("Take the first lesson")

		d.eval(fmt.Sprintf(`((picker, files) => {
			files.items.add(new File([%q], "mine.json"));
			picker.files = files.files;
			picker.dispatchEvent(new Event("change"));
		})(document.querySelector("input[type=file]"), new DataTransfer())`, file))
		d.sees("Rastros · The goals")
	})
}

func TestHomeworkGoesOutAndComesBack(t *testing.T) {
	gametest.Slow(t)
	onBoth(t, func(d *device) {
		d.open("#/teach")
		d.clickOn(`document.querySelector("input[value=moving]")`)
		d.press("Make the link")
		d.open(d.until(sharedLink))
		d.press("Do this now")
		d.learnToMove()
		d.press("Next")
		d.sees("All done")
		d.enter("input[autocomplete=name]", "<b>Íris</b>")
		d.press("Get my result")
		result := d.until(sharedLink)
		d.checkLooks("homework-done", allLooks[:1])

		d.open("#/teach")
		d.enter("textarea", "[18:02] Íris: feito! "+d.url+result+".")
		d.press("Check")
		d.sees("<b>Íris</b> · Homework · 1 of 1 done")
		marks := d.eval(`[...document.querySelectorAll(".given")].map((mark) => mark.dataset.mark)`)
		if marks != "done,helped,done,done" {
			d.Error("the marks are", marks)
		}
		d.checkLooks("results", allLooks[:1])
	})
}

func TestOnlyTheTeacherIsToldHowToOpenTheServerToOthers(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	d := newDevice(t, s)
	d.url = "http://" + s.address + "/" // which no other device can reach
	d.open("#/teach")
	d.clickOn(`document.querySelector("input[value=moving]")`)
	d.press("Make the link")
	d.sees("serve --lan")

	d.open(d.until(sharedLink))
	d.press("Do this now")
	d.learnToMove()
	d.press("Next")
	d.enter("input[autocomplete=name]", "Íris")
	d.press("Get my result")
	d.sees("Send this link")
	if d.eval(`document.body.textContent.includes("--lan")`) != "false" {
		t.Error("the pupil is told how to start the server")
	}
	for _, link := range []string{"#/play?game=velha", "#/puzzle?game=velha&moves=b2,b1"} {
		d.open(link)
		text := d.until(`document.querySelector("details .copyable")?.parentElement.textContent`)
		if strings.Contains(text, "--lan") || !strings.Contains(text, "only on this computer") {
			t.Errorf("%s says %q", link, text)
		}
	}
}

func TestAReviewLeadsToWhatIfAndBack(t *testing.T) {
	gametest.Slow(t)
	onBoth(t, func(d *device) {
		d.resize(360, 640)
		d.open("#/play?game=velha&vs=club&side=2&moves=b2,b1,a1,c3,a3,a2,c1")
		d.press("Second chance")
		d.sees("turned a draw into a loss")
		d.press("Why?")
		d.until(control("What if?"))
		review := d.eval("location.hash")
		d.press("What if?")
		d.sees("Try any defence")
		d.play("a1")
		d.sees("After c1, the computer can win")
		d.eval("history.back()")
		d.linkIs(review)
		d.do(chromedp.Reload())
		d.until(`document.querySelector(".live[data-imagined]")`)
	})
}

func TestTheCoachSaysMoreOnRequestAndUsesWhatWasTaught(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		askWhy := func(link string) {
			d.open(link)
			for _, step := range []string{"Hint", "Show the move", "Why?"} {
				d.press(step)
			}
		}
		d.resize(360, 640)
		askWhy("#/play?game=velha&moves=b2&vs=club&side=2")
		d.sees("4 of the 8 moves lose")
		d.clickOn(`document.querySelector(".coach > summary")`)
		d.sees("go on to win")
		d.keep("more.png", chromedp.FullScreenshot(100))

		d.open("#/lesson?id=moving&step=4")
		d.play("a2")
		d.sees("You could have won at once")
		d.keep("line.png", chromedp.FullScreenshot(100))

		const forkable = "#/play?game=velha&moves=b1,a2,a1,c1"
		askWhy(forkable)
		d.sees("the numbers show one way")
		d.eval(`localStorage["pupil:1"] = localStorage["tabuleiro:pupil:1"] = JSON.stringify({name: "", file: "",
			deeds: [1, 2, 3].map((step) => ({kind: "learnt", game: "velha", lesson: "double", step}))})`)
		askWhy(forkable)
		d.sees("b2 makes a double threat")
	})
}

func TestEachStepOfEachLessonFitsAPhone(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.resize(360, 640)
	d.open("")
	for _, language := range allLanguages {
		d.speak(language)
		for _, track := range course.Tracks {
			for _, lesson := range track.Lessons {
				for step := range len(lesson.Steps) {
					d.visit(play.Learning(lesson, step+1).Link())
					d.checkWordsAndBoardShow()
					picture := fmt.Sprintf("lesson-%s-%s-%d.png", language, lesson.ID, step+1)
					d.keep(picture, chromedp.CaptureScreenshot())
				}
			}
		}
	}
}
