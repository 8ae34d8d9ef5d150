package page_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/game/gametest"
)

var tabletLooks = []look{{360, "light"}, {820, "light"}}

var twentyFour = strings.Split("Ana Pinho,Bruno Sá,Carla Reis,Diogo Luz,Eva Matos,Filipe Cruz,Gil Neves,Helena Paz,"+
	"Íris Lima,João Melo,Lara Dias,Marco Vaz,Nuno Leal,Olga Pires,Pedro Mota,Rita Lobo,Sara Cunha,Tiago Faria,"+
	"Vera Brito,Xavier Rocha,Zé Ramos,Alice Vasconcelos e Albuquerque,Bia Nunes,Caio Maia", ",")

// tapName seats a pupil at the desk that is on the screen.
func (d *device) tapName(name string) {
	d.Helper()
	d.press(name)
	d.until(fmt.Sprintf(`document.querySelector(".seats").innerText.includes(%q)`, name))
}

// question presses a control, says no to what it asks, and returns that.
func (d *device) question(label string) string {
	d.Helper()
	d.eval(`window.asked = "", window.confirm = (text) => { window.asked = text; return false; }`)
	d.press(label)
	return d.until("window.asked")
}

// firstMeeting goes from the teacher's link to open tables by the first screen alone, and returns their links.
func (d *device) firstMeeting(names []string, tables int) (desks []string) {
	d.open("#/teacher?secret=" + secret)
	d.write("The name of the class", "5.º A")
	d.checkLooks("first-visit", tabletLooks)
	d.write("Pupils", strings.Join(names, "\n"))
	d.sees("new names")
	d.press("Create the class")
	d.sees("Start the meeting")
	d.checkLooks("start", tabletLooks)
	d.startMeeting(tables)
	d.press("The desks' codes")
	codes := d.until(`[...document.querySelectorAll(".table-cards .code")].map((code) => code.textContent).join()`)
	for code := range strings.SplitSeq(codes, ",") {
		desks = append(desks, "#/room?id="+code)
	}
	d.open("#/teacher")
	return desks
}

// rowOf waits for a pupil's row of the table on the screen.
func (d *device) rowOf(name string) string {
	d.Helper()
	const row = `[...document.querySelectorAll("tbody tr")].find((row) => row.cells[0].innerText === %q)`
	return d.until(fmt.Sprintf(`[...(`+row+`?.cells ?? [])].slice(1, 6).map((cell) => cell.innerText).join("|")`, name))
}

func TestTwentyFourPupilsOnSixTabletsForTwoMeetings(t *testing.T) {
	gametest.Long(t)
	s := newSchool(t)
	teacher := newDevice(t, s)
	desks := teacher.firstMeeting(twentyFour, 6)
	var tablets []*device
	for range desks {
		tablets = append(tablets, newDevice(t, s))
	}
	// Each tablet is scanned once, and serves two pairs. Whoever sits first wins.
	meet := func(first, second func(pair int) string) {
		for i, tablet := range tablets {
			tablet.open(desks[i])
			for _, pair := range []int{i, i + len(tablets)} {
				tablet.tapName(first(pair))
				tablet.tapName(second(pair))
				tablet.play("a1 a2 b1 b2 c1")
				tablet.sees(first(pair) + " won!")
				tablet.press("Next players")
				tablet.sees("Tap your name")
			}
		}
	}
	meet(func(pair int) string { return twentyFour[2*pair] }, func(pair int) string { return twentyFour[2*pair+1] })

	s.stop()
	s.ahead = 7 * 24 * time.Hour
	s.start()
	tablets[0].open(desks[0])
	tablets[0].sees("Nickname")
	if strings.Contains(tablets[0].eval("document.body.innerText"), "Pinho") {
		t.Error("a desk shows names with no meeting open")
	}
	teacher.startMeeting(6)
	meet(func(pair int) string { return twentyFour[pair] }, func(pair int) string { return twentyFour[pair+12] })

	teacher.press("Classes")
	teacher.press("5.º A")
	teacher.press("The term's report")
	teacher.sees("What improved")
	for i, name := range twentyFour {
		won := 1 - i%2 + 1 - i/12
		if got, want := teacher.rowOf(name), fmt.Sprintf("2|0|0 / 0|0|%d – 0 – %d", won, 2-won); got != want {
			t.Errorf("%s has %s, and should have %s", name, got, want)
		}
	}
	teacher.checkLooks("term", tabletLooks)
	if pages := teacher.print("term"); pages != 1 {
		t.Errorf("the report takes %d pages", pages)
	}
}

func TestTheTeacherPutsAMeetingRight(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	teacher, tablet := newDevice(t, s), newDevice(t, s)
	desk := teacher.firstMeeting(twentyFour, 2)[0]
	tablet.open(desk)
	tablet.sees("Tap your name")
	tablet.checkLooks("desk", tabletLooks)
	tablet.tapName("Gil Neves")
	tablet.press("Leave the seat")
	tablet.until(`document.querySelector(".seats") && !document.querySelector(".seats").innerText.includes("Gil")`)
	tablet.tapName("Ana Pinho")
	tablet.checkLooks("desk-alone", tabletLooks)
	tablet.tapName("Bruno Sá")
	tablet.play("a1 a2")
	tablet.checkLooks("desk-shared", tabletLooks)

	teacher.sees("Bruno Sá")
	teacher.press("Manage")
	teacher.press("Free the seat of Ana")
	tablet.tapName("Carla Reis")
	if asked := teacher.question("Clear the table"); !strings.Contains(asked, "1 (Carla Reis – Bruno Sá)") {
		t.Error("clearing the table asks:", asked)
	}
	tablet.play("b1")
	teacher.answer(true)
	teacher.press("Clear the table")
	tablet.sees("This game was put away")
	tablet.checkLooks("put-away", tabletLooks)
	tablet.press("Next players")
	tablet.press("The name is not here")
	tablet.write("Nickname", "eva matos")
	tablet.press("Play as X")
	tablet.sees("Who plays with you?")
	tablet.tapName("Gil Neves")
	tablet.play("a1 a2 b1 b2 c1")
	tablet.checkLooks("desk-finished", tabletLooks)

	choose := func(label, name string) {
		option := fmt.Sprintf(`[...document.querySelectorAll("option")].find((o) => o.text === %q)?.value`, name)
		teacher.write(label, teacher.until(option))
	}
	teacher.press("Note a game")
	choose("Who moved first", "Diogo Luz")
	choose("Who moved second", "Ana Pinho")
	teacher.press("Ana Pinho won")
	teacher.checkLooks("wooden", tabletLooks)
	teacher.press("Save")
	teacher.sees("Lead the class")
	teacher.until(`[...document.querySelectorAll(".rooms .card")]
		.some((card) => card.innerText.startsWith("Wooden board") && !card.querySelector("svg"))`)
	teacher.press("Files")
	teacher.press("See or correct")
	teacher.sees("Ana Pinho won")
	teacher.checkLooks("files", tabletLooks)
	teacher.press("Carla Reis – Bruno Sá")
	choose("Who moved second", "Lara Dias")
	teacher.press("A draw")
	teacher.checkLooks("correct", tabletLooks)
	teacher.press("Save")
	teacher.sees("Results and games")

	teacher.press("Classes")
	teacher.press("5.º A")
	teacher.press("Eva Matos")
	teacher.press("Erase the pupil")
	teacher.sees("eva matos – Gil Neves")
	teacher.checkLooks("erase", tabletLooks)
	teacher.press("Erase for good")
	tablet.until(`!document.body.innerText.includes("eva matos")`)
	teacher.press("5.º A")
	teacher.press("The term's report")
	teacher.sees("What improved")
	for name, want := range map[string]string{
		"Ana Pinho": "1 – 0 – 0", "Bruno Sá": "0 – 0 – 0", "Carla Reis": "0 – 1 – 0", "Lara Dias": "0 – 1 – 0",
		"Diogo Luz": "0 – 0 – 1", "Gil Neves": "0 – 0 – 1",
	} {
		if got := teacher.rowOf(name); !strings.HasSuffix(got, want) {
			t.Errorf("%s has %s", name, got)
		}
	}
}

func TestTheTeacherLeadsTheClass(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	teacher, tablet := newDevice(t, s), newDevice(t, s)
	tablet.open(teacher.firstMeeting(twentyFour[:4], 2)[1])
	teacher.write("Lesson", "lines")
	teacher.press("Send the lesson")
	tablet.sees("Step 1 of")
	teacher.until(`/Table 2.*Step 1 of/s.test(document.querySelector(".followers")?.innerText)`)
	for range 2 {
		tablet.clickOn(`[...document.querySelectorAll(".live:not(:has(.pending)) .legal")].pop()`)
		tablet.press("Try again")
	}
	teacher.sees("Needs help")
	teacher.press("Pause every tablet")
	tablet.sees("Look at your teacher")
	tablet.checkLooks("paused", tabletLooks)
	teacher.checkLooks("leading", append(tabletLooks, look{1280, "light"}))
	teacher.press("Send a puzzle")
	tablet.until(`location.hash.startsWith("#/puzzle") && !document.body.innerText.includes("Look at")`)

	teacher.open("#/play?game=rastros:7&moves=d4,c4,c5,d6,e6,f5,f4&at=6")
	projected := teacher.until(control("Project") + "?.hash")
	teacher.press("Send to every tablet")
	tablet.until(`location.hash.endsWith("e6,f5")`)
	for name, hash := range map[string]string{"position": projected, "start-position": "#/position?game=velha"} {
		teacher.open(hash)
		const answer = `document.querySelector(".projected [role=status]").innerText`
		if shown := teacher.eval(answer); shown != "" {
			t.Error("the answer shows at once:", shown)
		}
		teacher.press("Show the answer")
		teacher.until(answer)
		teacher.checkLooks(name, clubLooks)
	}
}

func TestASharedTabletKeepsEachPupilsWorkApart(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	teacher, tablet := newDevice(t, s), newDevice(t, s)
	class, cards := teacher.enrol("Ana\nRui")
	teacher.startMeeting(1)
	room := teacher.until(`document.querySelector(".rooms h3 a")?.hash`)
	tablet.signIn(cards[0])
	tablet.open(room)
	tablet.press("Play as X")
	teacher.sees("Ana")
	tablet.open("")
	tablet.press("Sign out")
	teacher.until(`!document.querySelector(".rooms").innerText.includes("Ana")`)

	tablet.signIn(cards[1])
	teacher.press("Homework")
	teacher.write("Title", "Semana 1")
	teacher.clickOn(`document.querySelector("input[value=moving]")`)
	teacher.press("Set it for the class")
	teacher.sees("Not begun (2)")
	tablet.sees("Semana 1")
	// Work of a pupil who has been erased waits ahead of his.
	tablet.eval(`localStorage.outbox = JSON.stringify(
		{ BCDFGBCDFGBC: { device: "old", first: 0, deeds: [{ kind: "learnt", game: "velha", lesson: "lines" }] } })`)
	tablet.clickOn(`document.querySelector(".next-step")`)
	tablet.clickOn(`document.querySelector(".goal-link")`)
	tablet.learnToMove()
	tablet.until(`Object.values(JSON.parse(localStorage.outbox)).every(({ deeds }) => deeds.length === 0)`)
	teacher.open("#/prepare")
	teacher.until(`/Not begun \(1\):\s+Ana\s+Done \(1\):\s+Rui/.test(document.body.innerText)`)
	teacher.open(class)
	if got := teacher.rowOf("Rui"); got != "1|0 / 0|0|0 / 0|1" {
		t.Error("Rui has", got)
	}
}

func TestAPupilSitsAtOneDeskAndHearsOfAnErasure(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	teacher, first, second := newDevice(t, s), newDevice(t, s), newDevice(t, s)
	desks := teacher.firstMeeting(twentyFour[:4], 2)
	first.open(desks[0])
	first.tapName("Ana Pinho")
	first.tapName("Bruno Sá")
	first.play("a1 a2")
	second.open(desks[1])
	second.until(`document.querySelector(".name-buttons [aria-disabled=true]")?.innerText === "Ana Pinho · Table 1"`)
	second.checkLooks("desk-elsewhere", tabletLooks)
	teacher.sees("Bruno Sá")
	teacher.press("Manage")
	teacher.press("Free the seat of Ana")
	second.until(`!document.body.innerText.includes("Ana Pinho · Table 1")`)
	second.tapName("Ana Pinho")
	first.tapName("Carla Reis")
	first.until(`document.querySelector(".status .spoken").textContent.startsWith("Last move: a2")`)

	teacher.press("Classes")
	teacher.press("5.º A")
	teacher.press("Erase the class")
	teacher.answer(true)
	teacher.press("Erase for good")
	first.sees("This game was removed")
	first.checkLooks("removed", tabletLooks)
	teacher.open("#/teacher")
	teacher.sees("The name of the class")
}

func TestALessonInterruptsAGame(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	teacher, tablet := newDevice(t, s), newDevice(t, s)
	tablet.open(teacher.firstMeeting(twentyFour[:4], 1)[0])
	tablet.tapName("Ana Pinho")
	tablet.tapName("Bruno Sá")
	tablet.play("a1 a2")
	teacher.press("Send the lesson")
	tablet.sees("Step 1 of")
	teacher.until(`document.querySelector(".followers strong")?.innerText === "Ana Pinho, Bruno Sá"`)
	teacher.until(`document.querySelector(".rooms").innerText.match(/with the class/g)?.length === 2`)
	teacher.press("Pause every tablet")
	tablet.sees("Look at your teacher")
	tablet.do(chromedp.Reload())
	tablet.until(`document.querySelector(".status")`)
	if tablet.eval(`document.documentElement.hasAttribute("data-paused")`) != "true" {
		t.Error("a reload uncovers the lesson")
	}
	teacher.press("Paused")
	teacher.press("Stop leading")
	tablet.until(`location.hash.startsWith("#/room")`)
	tablet.plies(2)
	tablet.open("")
	tablet.sees("Back to the room · Table 1")
}

func TestATermsReportKeepsItsDatesWhenOthersAreRefused(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	class := s.order("saveClass", fields{"name": "5.º A", "pupils": []fields{{"name": "Ana"}}})
	teacher := newDevice(t, s)
	teacher.open("#/teacher?secret=" + secret)
	teacher.open("#/term?class=" + class)
	const dates = `document.querySelectorAll("[type=date]")`
	const hasOnlyTheFirst = `location.hash.endsWith("&from=2026-10-05") &&
		/2026 – …$/.test(document.querySelector(".term h2").textContent)`
	teacher.setValue(dates+"[0]", "2026-10-05")
	teacher.until(hasOnlyTheFirst)
	teacher.setValue(dates+"[1]", "2026-10-01")
	teacher.sees("first date is later than the last")
	teacher.until(hasOnlyTheFirst)
}
