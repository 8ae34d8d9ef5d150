package page_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/game/gametest"
)

const latestTables = `[...document.querySelector("section .results").children]`

// decideOnWood taps a winner at each table that has none.
func (d *device) decideOnWood() {
	const open = latestTables + `.filter((row) => !row.querySelector("[aria-pressed=true]"))`
	d.until(`document.querySelector("section .results") !== null`) // the groups' screen also says "to come"
	d.sees("to come")
	for left := int(d.number(open + ".length")); left > 0; left-- {
		d.clickOn(open + `[0].querySelector("button")`)
		d.until(fmt.Sprintf("%s.length === %d", open, left-1))
	}
}

func (d *device) startList(players int) {
	list := "Nome\tIdade\tEscola"
	for i := range players {
		list += fmt.Sprintf("\nAna %c%c Silva\t%d\tEscola %d", 'A'+i/26%26, 'a'+i%26, 9+i%3, i%4)
	}
	d.open("#/teacher?secret=" + secret)
	d.press("Tournaments")
	d.press("Tic")
	d.write("The list of players", list)
	d.sees(strconv.Itoa(players) + " new names")
}

func TestThreeGroupsAndAFinalOutliveAKill(t *testing.T) {
	s := schoolApart(t)
	if s == nil {
		return
	}
	teacher, tablets := newDevice(t, s), []*device{newDevice(t, s), newDevice(t, s)}
	teacher.startList(36)
	teacher.write("Number of rounds", "2")
	teacher.write("Groups", "1")
	teacher.press("Create the tournament")
	teacher.press("Pair all")
	teacher.sees("6 results to come: 13–18")
	teacher.checkLooks("groups", clubLooks)
	day := teacher.eval("location.hash")
	teacher.press("The desks' codes")
	desk := "#/room?id=" + teacher.until(`document.querySelectorAll(".table-cards .code")[6]?.textContent`)

	// The first tablet takes the wrong name at first.
	tablets[0].open(desk)
	tablets[0].clickOn(`document.querySelector(".seating button[data-key='2']")`)
	tablets[0].press("I am not")
	for side, tablet := range tablets {
		tablet.open(desk)
		tablet.clickOn(fmt.Sprintf(`document.querySelector(".seating button[data-key='%d']")`, side+1))
		tablet.sees("I am not")
	}
	for ply, move := range strings.Fields("a1 a2 b1 b2 c1") {
		tablets[ply%2].play(move)
		if ply == 2 {
			tablets[1].plies(3)
			s.stop()
			s.startApart()
		}
	}
	teacher.open(day)
	teacher.sees("5 results to come: 8–12")
	teacher.press("Group 2")
	teacher.sees("Round 1")
	projector := newDevice(t, s)
	projector.resize(1024, 768)
	projector.open(teacher.eval(control("Project") + ".hash"))
	projector.until(`document.querySelector(".live-boards") !== null &&
		[...document.querySelectorAll(".tabular")].every((pane) => pane.scrollWidth <= pane.clientWidth)`)
	projector.open("#/")
	teacher.press("All groups")
	for round := 1; round <= 2; round++ {
		for group := 1; group <= 3; group++ {
			teacher.press(fmt.Sprint("Group ", group))
			teacher.decideOnWood()
			teacher.press("All groups")
		}
		if round == 1 {
			teacher.until(`document.body.innerText.split("Pair round 2").length === 4`)
			teacher.press("Pair all")
			for _, tablet := range tablets {
				tablet.plies(0)
				tablet.sees("I am not")
			}
			teacher.sees("6 results to come: 13–18")
		}
	}
	for group := 1; group <= 3; group++ {
		teacher.press(fmt.Sprint("Group ", group))
		teacher.sees("Print the diplomas")
		teacher.settleFirstPlace()
		teacher.press("All groups")
	}
	teacher.press("Make the final")
	for round := 1; round <= 2; round++ {
		teacher.press(fmt.Sprint("Pair round ", round))
		teacher.decideOnWood()
	}
	teacher.sees("Print the diplomas")
	teacher.checkLooks("final", clubLooks)
	teacher.press("All groups")
	teacher.until(`document.body.innerText.split("Finished").length === 5`)
	teacher.press("Final")
	teacher.press("Change the pairings")
	teacher.answer(true)
	teacher.press("Delete the tournament")
	teacher.until(`document.body.innerText.split("Finished").length === 4`)
}

// settleFirstPlace has the earliest name in the alphabet win each play-off, so that they come to an end.
func (d *device) settleFirstPlace() {
	const playOff = `document.querySelector("[data-key='Play-off for place 1']")`
	for d.eval("Boolean("+playOff+")") == "true" {
		d.clickOn(playOff)
		d.sees("1 result to come")
		d.clickOn(`[...` + latestTables + `[0].querySelectorAll("[data-key='1'], [data-key='2']")]
			.sort((a, b) => a.textContent.localeCompare(b.textContent))[0]`)
		d.sees("Print the diplomas")
	}
}

func TestAResultAndANameArePutRightAndTheProjectorShowsEverybody(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.startList(41)
	d.press("Create the tournament")
	d.press("Pair round 1")
	d.sees("20 results to come")
	d.answer(true)
	d.press("0–0")
	d.sees("19 results to come")
	d.clickOn(labelled("Clear the result"))
	d.sees("20 results to come")
	d.press("Who is here")
	d.eval(`window.prompt = () => "Zé", true`)
	d.clickOn(labelled("Mend the name of Ana Aa Silva"))
	d.until(labelled("Mend the name of Zé") + " !== null")
	const status = `document.querySelector(".status-of select")`
	release := d.hold()
	d.setValue(status, "away")
	if d.eval(status+`.value === ""`) != "true" {
		t.Error("a status is shown before it is saved")
	}
	release()
	d.until(status + `.value === "away"`)

	d.resize(1280, 960)
	d.open(d.eval(control("Project") + ".hash"))
	d.until(`window.seen ??= new Set(), [...document.querySelectorAll(".scoreboard tbody tr")].forEach((row) => {
		const {x, y, height} = row.getBoundingClientRect();
		if ([2, height - 2].every((down) => row.contains(document.elementFromPoint(x + 5, y + down)))) seen.add(row);
	}), seen.size === 20 + 41`)
	d.checkLooks("paged", clubLooks)
}

func TestANamesakeIsEnteredAndAPupilIsToldOfTheBye(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	teacher, ana := newDevice(t, s), newDevice(t, s)
	_, cards := teacher.enrol("Ana\nRui")
	teacher.open("#/tournaments")
	teacher.write("Players who are not", "Rui")
	teacher.sees("Both in the class and in the list: Rui")
	teacher.press("Create the tournament")
	teacher.sees("Say first whether")
	teacher.press("No, they only share")
	teacher.until(`!document.body.innerText.includes("Say first whether")`)
	teacher.press("Create the tournament")
	teacher.press("Pair round 1")
	teacher.sees("Bye:")
	teacher.sees("Rui (2)")
	teacher.answer(true)
	teacher.press("Change the pairings")
	for _, rui := range []string{"2", "3"} { // Ana changes places with each until she has the bye
		before := teacher.eval(latestTables + "[0].firstChild.hash")
		if teacher.eval(`document.body.innerText.includes("Bye: Ana")`) == "true" {
			break
		}
		teacher.write("in the place of", rui)
		teacher.press("Swap them")
		teacher.until(latestTables + "[0].firstChild.hash !== " + strconv.Quote(before))
	}
	teacher.sees("Bye: Ana")
	ana.open("#/card?code=" + strings.ReplaceAll(cards[0], " ", ""))
	ana.sees("You have the bye in round 1")
}

func TestTheTeacherSaysWhichPastedNamesArePupils(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	teacher, ana := newDevice(t, s), newDevice(t, s)
	_, cards := teacher.enrol("Ana\nRui\nEva")
	teacher.open("#/tournaments")
	teacher.enter("main .fields select", "") // no class
	teacher.write("The list of players", "Ana\nRui\nZé")
	teacher.sees("Who are they?")
	teacher.checkLooks("identities", clubLooks)
	teacher.setValue(`document.querySelectorAll(".identities select")[1]`, "")
	teacher.press("Create the tournament")
	teacher.press("Who is here")
	teacher.eval(`window.asked = [], window.prompt = () => "eva", window.confirm = (text) => asked.push(text), true`)
	teacher.press("Add a latecomer")
	teacher.until(labelled("Mend the name of Eva") + ` !== null && asked[0].startsWith("Is this Eva")`)
	teacher.press("Pair round 1")
	teacher.sees("2 results to come")
	ana.open("#/card?code=" + strings.ReplaceAll(cards[0], " ", ""))
	ana.until(`document.querySelector(".seating")?.innerText.includes("Leave")`)
	rui := fmt.Sprintf(`{"card": %q}`, strings.ReplaceAll(cards[1], " ", ""))
	teacher.until(fmt.Sprintf(`fetch("/ui/pulse", {method: "POST", body: %q}).then((reply) => reply.json())
		.then(({room}) => room === "")`, rui))
}

func TestTheTeacherIsAskedBeforeAPupilIsPairedTwice(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.enrol("Ana\nRui")
	d.open("#/teacher")
	d.eval(`window.asked = [], window.confirm = (text) => asked.push(text) > 1, true`)
	for i := range 2 {
		d.press("Tournaments")
		if i > 0 {
			d.press("New tournament")
		}
		d.press("Create the tournament")
		d.press("Pair round 1")
		d.until(`asked.length > 0 || document.body.innerText.includes("1 result to come")`)
	}
	d.until(`asked.length === 1 && asked[0].includes("Ana (1)")`)
	d.press("Pair round 1")
	d.sees("Table 2")
	d.until(`asked.length === 2`)
}

func TestSixtyGroupsArePairedAtOnceAndProjectedInTurn(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.startList(720)
	d.write("Groups", "lot")
	d.press("Create the tournament")
	d.press("Pair all")
	d.sees("6 results to come: 355–360")
	d.open(d.eval(control("Project") + ".hash"))
	d.sees("Group 1")
	d.sees("Group 2")
}

func TestPairingAllGoesOnPastAGroupThatIsRefused(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	class := s.order("saveClass", fields{"name": "5.º A", "pupils": []fields{{"name": "Ana"}}})
	other := s.order("createTournament", fields{
		"class": class, "game": "velha", "system": "round_robin", "players": []string{"Ana", "Rui"},
	})
	s.order("pairRound", fields{"id": other})
	day := s.order("createGroups", fields{
		"class": class, "game": "velha", "system": "round_robin", "size": 2,
		"players": strings.Fields("Ana Bia Caio Eva Gil Zé"), "categories": strings.Fields("8 8 9 9 10 10"),
	})
	second := askAs[club.Series](s, secret, "series", fields{"id": day}).Tournaments[1].ID
	s.order("setStatus", fields{"id": second, "player": 1, "status": "away"})

	d := newDevice(t, s)
	d.open("#/teacher?secret=" + secret)
	d.open("#/groups?id=" + day)
	if asked := d.question("Pair all"); !strings.Contains(asked, "Ana (1)") {
		t.Error("pairing asks:", asked)
	}
	d.sees("1 result to come: 4")
	d.until(`document.body.innerText.split("Pair round 1").length === 3`)
	d.until(`document.querySelector(".club > .notice").innerText`)
}

func TestOneButtonBringsAFinalUpToDate(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	day, groups := s.playGroups(twentyFour[:4], 2, 2)
	s.order("createFinal", fields{"id": day, "best": 1})
	s.order("setResult", fields{"id": groups[0].ID, "round": 1, "table": 1, "result": "2"})
	winner := groups[0].Players[groups[0].Rounds[0].Tables[0].Player2-1].Name

	d := newDevice(t, s)
	d.resize(360, 640)
	d.open("#/teacher?secret=" + secret)
	d.open("#/groups?id=" + day)
	d.sees("The best of group 1 have changed")
	d.checkOnAPhone("outdated-final")
	if d.eval(control("Make the final")) != "undefined" {
		t.Error("a second final is offered")
	}
	d.answer(true)
	d.press("Bring the final up to date")
	d.until(`!/have changed|up to date/.test(document.body.innerText)`)
	d.press("Final")
	d.sees("Print the standings")
	d.sees(winner)
}
