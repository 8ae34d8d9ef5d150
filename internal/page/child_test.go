package page_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
)

var allLanguages = []string{"pt-PT", "pt", "en"}

const lostToClub = "#/play?game=rastros:7&vs=club&side=1&moves=d4,e4,f5,g5,g6,g7"

// visit goes to a link with no reload, and waits for its board.
func (d *device) visit(hash string) {
	d.Helper()
	d.follow(hash)
	d.until(`document.querySelector(".live")`)
}

// checkWordsAndBoardShow fails if the status is cut off, or if it or the board is off the screen.
func (d *device) checkWordsAndBoardShow() {
	d.Helper()
	// A picture of a piece may stand out of its line of text, where nothing hides it.
	const cut = `[...document.querySelectorAll(".status, .status > div, .coach, .toolbar > *")]
		.filter((e) => !e.matches(".status > div") || getComputedStyle(e).overflowY !== "visible")
		.filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
		.map((e) => e.innerText)`
	if text := d.eval(cut); text != "" {
		d.Errorf("%s cuts off %q", d.eval("location.hash"), text)
	}
	const crammed = `[...document.querySelectorAll(".toolbar > *")].filter((e) => {
		const lines = new Range();
		lines.selectNodeContents(e);
		return lines.getClientRects().length > 2;
	}).map((e) => e.innerText)`
	if text := d.eval(crammed); text != "" {
		d.Errorf("%s has over two lines in the button %q", d.eval("location.hash"), text)
	}
	if !d.inView(".status > div, .live .scroller") {
		d.Errorf("%s has its words or its board off the screen", d.eval("location.hash"))
	}
}

func TestACardStartsAGameInUnderFortyWords(t *testing.T) {
	gametest.Long(t)
	// A cell's letter or number, and a score, are no words.
	word := regexp.MustCompile(`\S*\pL\S*`)
	const shown = `(() => {
		for (const e of document.querySelectorAll(".spoken, select")) e.style.display = "none";
		document.querySelector(".live .coordinates").remove();
		return document.body.innerText;
	})()`
	onBoth(t, func(d *device) {
		d.resize(360, 640)
		for _, language := range allLanguages {
			d.open("")
			d.speak(language)
			d.until(fmt.Sprintf("document.documentElement.lang === %q", language))
			for _, family := range games.Families {
				d.eval(`location.hash = "#/"`)
				d.clickOn(fmt.Sprintf(`document.querySelector('.game-link[href*="%s"]')`, family.Name))
				d.until(`location.hash.includes("vs=random") && document.querySelector(".live .legal")`)
				words := word.FindAllString(d.eval(shown), -1)
				d.Logf("%s in %s has %d words", family.Name, language, len(words))
				if len(words) >= 40 || len(words) < 10 {
					d.Errorf("%s in %s says %q", family.Name, language, words)
				}
				if !d.inView(".status, .live, .toolbar") {
					d.Errorf("%s in %s does not fit", family.Name, language)
				}
			}
		}
	})
}

func TestACardPicturesTheBoardThatItStarts(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	const cellsIn = `[...%s.querySelectorAll("[data-move]")].map((e) => e.dataset.move).filter((m) => /\d/.test(m))`
	for _, family := range games.Families {
		card := fmt.Sprintf(`document.querySelector('.game-link[href*="%s"]')`, family.Name)
		d.open("")
		d.until(card)
		pictured := d.eval(fmt.Sprintf(cellsIn, card))
		d.clickOn(card)
		d.until(`document.querySelector(".live .legal")`)
		started := d.eval(fmt.Sprintf(cellsIn, `document.querySelector(".live")`))
		if pictured != started || started == "" {
			t.Errorf("%s pictures the cells %s, and starts with %s", family.Name, pictured, started)
		}
	}
}

// beatTheBeginner heads for the goal of Rastros, game after game, until it wins one. It does something first in each.
func (d *device) beatTheBeginner(first func()) {
	const step = `document.querySelector(".status").dataset.mood ||
		[...document.querySelectorAll(".live:not(:has(.pending)) .legal")].map((e) => e.dataset.move)
		.sort((a, b) => parseInt(a[0], 36) + +a[1] - parseInt(b[0], 36) - b[1])[0]`
	for range 20 {
		d.until(legal("d4"))
		first()
		found := d.until(step)
		for ; len(found) == len("a1"); found = d.until(step) {
			d.play(found)
		}
		if found != "lost" {
			return
		}
		d.press("Play again")
	}
	d.Fatal("the beginner won every game")
}

func TestOnlyAWinWithNoHelpEarnsAStarAndTheNextLevel(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		const falling = `document.querySelector(".confetti i").getAnimations().length > 0`
		d.resize(360, 640)
		d.open("")
		d.press("Rastros")
		d.beatTheBeginner(func() { d.press("Hint"); d.press("Close") })
		d.sees("for the star")
		d.sees("0 of 16 stars")

		d.press("Play again")
		command(d, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
		})
		d.beatTheBeginner(func() {})
		d.sees("You beat the level Beginner!")
		d.sees("1 of 16 stars")
		d.until(`document.querySelector(".status").dataset.mood === "star"`)
		if d.eval(`document.getAnimations().length`) != "0" {
			d.Error("something moves, though motion is reduced")
		}
		command(d, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
		d.until(falling)
		d.checkLooks("star", allLooks[:2])

		d.press("Play again")
		d.beatTheBeginner(func() {})
		d.until(`JSON.parse(localStorage["pupil:1"] ?? localStorage["tabuleiro:pupil:1"]).deeds.length === 0`)
		if mood := d.eval(`document.querySelector(".status").dataset.mood`); mood != "won" {
			d.Errorf("a second win over the level has the mood %q", mood)
		}

		d.press("Next")
		d.sees("Never beside their goal")
		d.open("")
		d.press("Rastros")
		d.sees("Defender")
	})
}

func TestALossLeadsToItsMomentWithTheBoardInView(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.resize(360, 640)
		d.open(lostToClub)
		d.eval("scrollTo(0, 300)")
		d.press("Second chance")
		d.sees("Move 5: player 1 (you) played g6")
		d.checkWordsAndBoardShow()
		d.press("Try again from here")
		d.linkIs("#/play?game=rastros:7&moves=d4,e4,f5,g5&vs=club&side=1&chance=1")
		d.sees("Your second chance!")
		if d.eval(`document.querySelector(".options").open`) != "false" {
			d.Error("a second chance unfolds the options")
		}
	})
}

func TestTheLevelThatWonHasItsArticleInPortuguese(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.open(lostToClub)
	d.speak("pt-PT")
	d.sees("O Jogador de clube ganhou!")
}

func TestAPuzzleSaysWhichGoalIsThePupils(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.open("#/puzzle?game=rastros:5&moves=c4,d3,e4")
	d.sees("Your goal is corner 2")
}

func TestAPuzzleThatHadAHintSaysSoWhenItIsOpenedAgain(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	const link = "#/puzzle?game=rastros:5&moves=c4,d3,e4"
	d := newDevice(t, newSchool(t))
	d.resize(360, 640)
	d.open(link)
	d.press("Hint")
	d.sees("Show the move")
	d.open(link)
	d.sees("You had a hint or a miss here.")
	d.checkWordsAndBoardShow()
	d.play("e5")
	d.sees("as practice")
}

func TestABoardsNameTakesOneLineOnAPhone(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.resize(360, 640)
	d.open("")
	d.speak("pt-PT")
	for _, family := range games.Families {
		for _, board := range family.Featured {
			d.visit("#/play?game=" + board)
			if d.eval(`document.querySelector(".title > span").offsetHeight < 20`) != "true" {
				d.Errorf("%s takes two lines", d.eval(`document.querySelector(".title > span").innerText`))
			}
		}
	}
}

func TestTheWinningLineOfALargeBoardIsInView(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		d.resize(360, 640)
		// Each last move is in view already, at the end of the line that is nearest the centre.
		for _, moves := range []string{"a8,h9,b8,h10,c8,h11,d8,i8,e8", "o15,h8,n14,h9,m13,h10,l12,i8,k11"} {
			d.open("#/play?game=velha:15x15:5&moves=" + moves)
			const shown = `((view) => [...document.querySelectorAll(".live .winning .ground")]
				.map((e) => e.getBoundingClientRect())
				.filter((r) => r.left >= view.left && r.right <= view.right)
				.filter((r) => r.top >= view.top && r.bottom <= view.bottom)
				.length)(document.querySelector(".live .scroller").getBoundingClientRect())`
			if count := d.eval(shown); count != "5" || !d.inView(".live .winning") {
				d.Errorf("after %s, %s marks of the line are in view", moves, count)
			}
		}
	})
}

func TestNothingThatTheCoachSaysIsCutOffOnAPhone(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	var links []string
	for _, game := range []string{"rastros:6&moves=d5,e4,f4,e3,d3", "velha&moves=b2", "quarto&moves=" + midQuarto} {
		for step := 1; step <= 3; step++ {
			links = append(links, fmt.Sprint("#/play?game=", game, "&hint=", step))
		}
	}
	for _, drawn := range []string{"", "&drawn=fault&at=5", "&drawn=remedy&at=5"} {
		links = append(links, lostToClub+"&review=1"+drawn)
	}
	links = append(links,
		lostToClub, "#/lesson?id=counting&step=2&wrong=bdse",
		"#/play?game=quarto&review=1&moves="+lostQuarto,
		"#/play?game=rastros:7&vs=club&side=1&review=1&moves=d4,e4,d3,c3,b4,a3,a2,b3,b2,c2,c1,d2,d1,e1,f1,e2,f2,g1,"+
			"g2,g3,f3,e3,f4,g5,g4,f5,e6,d6,c5,c6,b5,b6,a6,a7,b7,c7,d7,e7,f6,g7",
		"#/play?game=quarto&moves=blsf,a1,blse,b1,blcf,c1,blce,d1",
		"#/whatif?game=quarto&side=2&moves="+lostQuarto,
		"#/lesson?id=moving&step=2&wrong=c2", "#/lesson?id=moving&step=4&played=a1",
		"#/lesson?id=spare&step=4&played=d4", "#/lesson?id=dominoes&step=1&hint=3",
		"#/lesson?id=safe&step=2&hint=3", "#/lesson?id=traits&step=4&played=d1",
		"#/lesson?id=safe&step=1&wrong=tdcf", "#/lesson?id=traits&step=1&hint=3", "#/lesson?id=cutting&step=1&hint=3",
		"#/puzzle?game=rastros:7&moves=d4,e4,f5,g5&limit=1",
		"#/puzzle?game=velha&moves=b2,b1,a1,c3&wrong=c1", "#/puzzle?game=quarto&grade=easy&seed=2")
	d := newDevice(t, newSchool(t))
	d.resize(360, 640)
	d.open("")
	for _, language := range allLanguages {
		d.speak(language)
		d.until(fmt.Sprintf("document.documentElement.lang === %q", language))
		for i, link := range links {
			d.visit(link)
			d.until(`!document.querySelector(".status").innerText.includes("…")`)
			d.checkWordsAndBoardShow()
			d.keep(fmt.Sprintf("coach-%s-%d.png", language, i), chromedp.CaptureScreenshot())
		}
	}
}

func TestSoundsStopAtAMuteThatIsRemembered(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.beforeLoading(`window.notes = 0; OscillatorNode.prototype.start = () => notes++;
		OscillatorNode.prototype.stop = () => {}`)
	notesOfAWin := func() string {
		d.open("#/play?game=velha&moves=b2,a1,b1")
		d.play("a2 b3")
		d.sees("X won")
		return d.eval("notes")
	}
	if notes := notesOfAWin(); notes != "5" {
		t.Errorf("a move and a win have %s notes", notes)
	}
	d.clickOn(labelled("Mute the sounds"))
	if notes := notesOfAWin(); notes != "0" {
		t.Errorf("%s notes sound after the mute", notes)
	}
}

func TestOnlyAVoiceOfTheDevicesOwnReadsAloud(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.beforeLoading(`window.heard = [];
		window.voices = [{name: "far", lang: "en-GB"}, {name: "French", lang: "fr-FR", localService: true}];
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
		speechSynthesis.getVoices = () => voices;
		speechSynthesis.speak = ({voice, text}) => heard.push(voice.name + ": " + text)`)
	hears := func(text string) { d.Helper(); d.until(fmt.Sprintf("heard.at(-1)?.includes(%q)", text)) }
	d.open("#/lesson?id=traits&step=1")
	if d.eval(labelled("Read aloud")) != "null" {
		t.Error("reading is offered with no voice of the device's own")
	}
	d.eval(`voices = [...voices, {name: "near", lang: "en_US", localService: true}],
		speechSynthesis.dispatchEvent(new Event("voiceschanged"))`)
	d.clickOn(labelled("Read aloud"))
	hears("There are 16 pieces")
	d.play("blsf")
	hears("big light square filled is right")
	d.press("How to play")
	d.clickOn(`document.querySelector(".rules figcaption")`)
	hears("Four big pieces in a line")
	if heard := d.eval(`[...new Set(heard.map((text) => text.split(":")[0]))]`); heard != "near" {
		t.Errorf("the voices were %s", heard)
	}
	d.speak("pt")
	d.until(`document.documentElement.lang === "pt" && !document.querySelector('[data-sign="voice"]')`)
}
