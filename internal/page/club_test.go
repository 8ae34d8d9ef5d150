package page_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/game/gametest"
)

// write types into the field that a label names.
func (d *device) write(label, text string) {
	d.Helper()
	d.setValue(control(label)+"?.control", text)
}

// enrol makes a class, and returns its link and its cards' codes.
func (d *device) enrol(list string) (link string, cards []string) {
	d.open("#/teacher?secret=" + secret)
	d.press("Classes")
	d.sees("New class") // the first screen has the same fields
	d.write("The name of the class", "5.º A")
	d.write("Pupils", list)
	d.sees("new names")
	d.checkLooks("new-class", clubLooks)
	d.press("Create the class")
	d.sees("Who needs help")
	link = d.eval("location.hash")
	d.press("Print the cards")
	codes := d.until(`[...document.querySelectorAll(".pupil-cards .code")].map((code) => code.textContent).join()`)
	return link, strings.Split(codes, ",")
}

var clubLooks = allLooks[:2]

func (d *device) signIn(card string) {
	d.open("#/card?code=" + strings.ReplaceAll(card, " ", ""))
	d.sees("Sign out")
}

func (d *device) startMeeting(tables int) {
	d.open("#/teacher")
	d.sees("Start the meeting")
	d.press("Tic")
	d.write("How many tables", strconv.Itoa(tables))
	d.tap(d.aim(control("Open the tables")), 2)
	d.sees("End the meeting")
	d.until(fmt.Sprintf(`document.querySelectorAll(".rooms .card").length === %d`, tables))
}

func TestTwoMeetingsAWeekApart(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	teacher, ana, guest := newDevice(t, s), newDevice(t, s), newDevice(t, s)
	class, cards := teacher.enrol("N.º\tNome\n1\tAna Maria de Albuquerque e Sá\n\n2\tJoão\n3\tJoão")
	teacher.checkLooks("cards", clubLooks)
	teacher.startMeeting(3)
	teacher.press("The desks' codes")
	desk := "#/room?id=" + teacher.until(`document.querySelector(".table-cards .code")?.textContent`)
	teacher.checkLooks("desks", clubLooks)
	teacher.open("#/teacher?secret=outdated")

	ana.open("")
	ana.do(chromedp.SendKeys(chromedp.CSS("#code"), strings.ToLower(cards[0])+"\r"))
	ana.sees("Sign out")
	ana.open("#/lesson?id=moving")
	ana.learnToMove()
	ana.open(desk)
	ana.press("Play as X")
	guest.open(desk)
	guest.press("The name is not here")
	guest.write("Nickname", "Tolo")
	guest.press("Play as O")
	for ply, move := range strings.Fields("a1 a2 b1 b2 c3") {
		[]*device{ana, guest}[ply%2].play(move)
	}
	ana.answer(true)
	ana.press("Resign")
	guest.press("Review")
	guest.sees("Sá resigned")
	guest.press("Back to the room")
	ana.press("Rematch")
	ana.plies(0)
	ana.eval("history.back()")
	ana.sees("resigned")
	guest.open(desk)
	guest.play("b2")

	teacher.sees("not connected")
	teacher.answer(true)
	teacher.press("Manage")
	teacher.checkLooks("today", clubLooks)
	const placeOfClear = `((e) => [e.offsetLeft, e.offsetTop])(document.querySelector("[data-key^='clear ']"))`
	before := teacher.until(placeOfClear)
	teacher.press("Remove the nickname Tolo")
	teacher.until(`!document.body.innerText.includes("Tolo")`)
	if after := teacher.until(placeOfClear); after != before {
		t.Errorf("the order that clears the table moved from %s to %s", before, after)
	}
	teacher.press("Free the seat of Ana")
	teacher.until(`!document.body.innerText.includes("Free the seat of Ana")`)
	ana.open(desk)
	ana.sees("Your turn")

	guest.open("#/play?game=velha&moves=a1,a2")
	guest.sees("Hint")
	release := teacher.hold() // an order counts while another is under way
	teacher.press("Add a table")
	teacher.press("Switch help off")
	release()
	teacher.until(`document.querySelectorAll(".rooms .card").length === 4`)
	guest.until(`document.body.innerText.includes("Undo") && !/Hint|as a puzzle/.test(document.body.textContent)`)
	teacher.press("Help is off")
	guest.sees("Hint")

	s.stop()
	s.ahead = 7 * 24 * time.Hour
	s.start()
	ana.eval(`localStorage.card = JSON.stringify({ ...JSON.parse(localStorage.card), at: Date.now() - 7 * 864e5 })`)
	teacher.startMeeting(2)
	ana.open(desk)
	ana.sees("Tap your name")
	ana.plies(0)
	if ana.eval("JSON.stringify(localStorage).includes('Albuquerque')") == "true" {
		t.Error("the tablet remembers last week's pupil")
	}
	guest.signIn(cards[0])
	guest.sees("Rastros · The goals")

	// João's homework comes as a photo of his screen.
	teacher.open("#/teach") // which leads into the teacher's own area
	teacher.clickOn(`document.querySelector("input[value=moving]")`)
	teacher.press("Set it for the class")
	ana.open(teacher.until(sharedLink))
	ana.clickOn(`document.querySelector(".goal-link")`)
	ana.learnToMove()
	ana.press("Next")
	ana.write("Your name", "joão")
	ana.press("Get my result")
	ana.until(`document.querySelector(".qr")`)
	photo := filepath.Join(t.TempDir(), "photo.png")
	if err := os.WriteFile(photo, get(ana, chromedp.FullScreenshot(100)), 0o600); err != nil {
		t.Fatal(err)
	}
	teacher.do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{photo}))
	teacher.sees("Not recorded yet")
	teacher.checkLooks("homework", clubLooks)
	teacher.clickOn(`[...document.querySelectorAll("button")].find((button) => button.innerText === "João (2)")`)
	teacher.sees("1 of 3 done")
	teacher.open(class)
	teacher.checkLooks("class", clubLooks)

	teacher.press("Ana Maria")
	teacher.sees("Week by week")
	record := teacher.eval("location.hash")
	const weeks = `[...document.querySelectorAll(".tabular td")].map((cell) => cell.textContent).join("|")`
	deadline := time.Now().Add(time.Minute)
	for teacher.eval(weeks) != "0|0|0|0|0|0 / 1|1|4|0|0" { // the review takes a moment
		if time.Now().After(deadline) {
			t.Fatal("her weeks are", teacher.eval(weeks))
		}
		teacher.open(record)
	}
	text := teacher.eval("document.body.innerText")
	if strings.Contains(text, "Tolo") || !strings.Contains(text, "unfinished") {
		t.Error(text)
	}
	teacher.checkLooks("pupil", clubLooks)
	teacher.answer(true)
	teacher.press("Replace the card")
	guest.until(`!document.body.innerText.includes("Sign out")`)
	teacher.open("#/files")
	teacher.checkLooks("files", clubLooks)
}

const schoolVariable = "TABULEIRO_SCHOOL"

// startApart runs the school in a process of its own, which stop kills outright.
func (s *school) startApart() {
	child := exec.Command(os.Args[0], "-test.run", s.t.Name())
	child.Env = append(os.Environ(), schoolVariable+"="+s.address+" "+s.data)
	if _, err := child.StdinPipe(); err != nil {
		s.t.Fatal(err)
	}
	out, _ := child.StdoutPipe()
	if err := child.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.stop = func() { _ = child.Process.Kill(); _ = child.Wait() }
	if _, err := fmt.Fscanln(out, &s.address); err != nil {
		s.t.Fatal(err)
	}
}

// schoolApart returns a school that can be killed. In that school's own process it serves, and then returns nil.
func schoolApart(t *testing.T) *school {
	if address, data, apart := strings.Cut(os.Getenv(schoolVariable), " "); apart {
		s := &school{t: t, address: address, data: data}
		s.start()
		fmt.Println(s.address)
		_, _ = io.Copy(io.Discard, os.Stdin) // until the test that started it is gone
		return nil
	}
	gametest.Long(t)
	t.Parallel()
	s := &school{t: t, address: "127.0.0.1:0", data: t.TempDir()}
	s.startApart()
	t.Cleanup(func() { s.stop() })
	return s
}

func TestATournamentOfTwelveOutlivesAKill(t *testing.T) {
	s := schoolApart(t)
	if s == nil {
		return
	}
	teacher, ana, rui := newDevice(t, s), newDevice(t, s), newDevice(t, s)
	_, cards := teacher.enrol("Ana, Bia, Caio, Duarte Nuno de Vasconcelos, Eva, Filipa, Gil, Hugo, Íris, João e Leonor")
	ana.signIn(cards[0])
	teacher.open("#/tournaments")
	teacher.write("Name, for", "Taça de Natal")
	teacher.press("Tic")
	teacher.write("Number of rounds", "3")
	teacher.write("Players who are not", "Rui")
	teacher.sees("1 new name")
	teacher.checkLooks("new-tournament", clubLooks)
	teacher.press("Create the tournament")
	teacher.tap(teacher.aim(control("Pair round 1")), 2)
	teacher.sees("6 results to come")
	id := teacher.eval(`/id=(\w+)/.exec(location.hash)[1]`)
	const latest = `document.querySelector("section .results")`
	rowOf := func(name string) string {
		return fmt.Sprintf(`[...%s.children].find((row) => row.textContent.includes(%q))`, latest, name)
	}
	// The wooden boards are won by whoever moves first.
	decideTheRest := func() {
		const open = `[...` + latest + `.children].filter((row) => !row.querySelector("[aria-pressed=true]"))`
		for left, _ := strconv.Atoi(teacher.eval(open + ".length")); left > 0; left-- {
			teacher.clickOn(open + `[0].querySelector("button")`)
			teacher.until(fmt.Sprintf("%s.length === %d", open, left-1))
		}
	}

	teacher.answer(true)
	teacher.press("Change the pairings")
	// Whatever the lot gave, Ana starts against Rui at the first table.
	for side, name := range []string{"Ana", "Rui"} {
		seated := fmt.Sprintf(`%s.firstChild.querySelectorAll("button")[%d].textContent`, latest, 2*side)
		numberOf := func(name string) string {
			const options = `[...document.querySelector("#other").options]`
			return teacher.eval(options + `.find((option) => option.text === ` + name + `).value`)
		}
		if teacher.eval(seated) != name {
			player, other := numberOf(strconv.Quote(name)), numberOf(seated)
			teacher.write("In this round, put", player)
			teacher.write("in the place of", other)
			teacher.press("Swap them")
			teacher.until(seated + " === " + strconv.Quote(name))
		}
	}
	rui.open(teacher.until(rowOf("Ana") + ` === ` + rowOf("Rui") + ` && ` + rowOf("Rui") + `.firstChild.hash`))
	rui.press("Play as Rui")
	ana.sees("Rui")
	for ply, move := range strings.Fields("a1 a2 b1 b2 c1") {
		[]*device{ana, rui}[ply%2].play(move)
		if ply == 2 {
			teacher.clickOn(latest + `.children[2].querySelector("[data-key='2']")`)
			teacher.sees("5 results to come")
			teacher.sees("in play")
			rui.plies(3)
			s.stop()
			s.startApart()
		}
	}
	teacher.sees("4 results to come")
	teacher.checkLooks("tournament", clubLooks)
	rui.press("Standings")
	rui.until(`document.querySelector(".live-boards figure")`)
	rui.checkLooks("scoreboard", clubLooks)
	decideTheRest()

	for round := 2; round <= 3; round++ {
		teacher.press(fmt.Sprint("Pair round ", round))
		teacher.sees("6 results to come")
		for name, d := range map[string]*device{"Ana": ana, "Rui": rui} {
			room := teacher.eval(`/id=(\w+)/.exec(` + rowOf(name) + `.firstChild.hash)[1]`)
			d.until(fmt.Sprintf(`location.hash.includes(%q) &&
				[...document.querySelectorAll(".seats li")]
					.some((seat) => /%syou/.test(seat.textContent))`, room, name))
		}
		decideTheRest()
		ana.sees("The teacher gave the result")
	}
	points := teacher.eval(`[...document.querySelectorAll(".tabular td:nth-child(3)")]
		.reduce((sum, cell) => sum + Number(cell.textContent), 0)`)
	if points != "18" {
		t.Errorf("18 games gave %s points", points)
	}
	for what, want := range map[string]int{"diplomas": 12, "pairings": 1, "standings": 1} {
		teacher.open("#/printout?what=" + what + "&id=" + id)
		teacher.sees("Taça de Natal")
		if pages := teacher.print(what); pages != want {
			t.Errorf("the %s take %d pages", what, pages)
		}
	}
}
