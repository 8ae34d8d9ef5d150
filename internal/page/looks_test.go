package page_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"tabuleiro/internal/game/gametest"
)

const (
	midQuarto  = "blsf,a1,tdce,b2,bdcf,c4,tlse,d1,blce,a3,tdsf,c1,bdse"
	lostQuarto = "bdse,d2,blcf,c4,blsf,b2,tlce,d1,blse,a2,tdcf,c1,tlcf,b4,tdce,c2,tdse,c3,blce,d3"
)

// screen is a link, the controls to press there, and a text that shows it is ready.
type screen struct{ name, hash, presses, ready string }

var screens = []screen{
	{"home", "", "", "Rastros"},
	{"classic", "#/classic?started=1&moves=b2,a1,c1", "", "O to play"},
	{"setup", "#/setup?family=quarto", "", "How to play"},
	{"rules", "#/play?game=quarto", "How to play", "twist"},
	{"velha", "#/play?game=velha:19x19:5&moves=j10,k11,k10,l10,j9,j12", "", "X to play"},
	{"quarto", "#/play?game=quarto&vs=club&side=2&moves=" + midQuarto, "", "Your turn"},
	{"analysis", "#/play?game=rastros:7&moves=d4,c4,c5,d6,e6,f5,f4", "Analysis", "with best play"},
	{"hint", "#/play?game=rastros:6&moves=d5,e4,f4,e3,d3", "Hint|Show the move|Why?", "Play it"},
	{"review", "#/play?game=rastros:7&vs=club&moves=d4,e3,f4,f5,e6,d5,c4,c3,d2,c2,b2,a1", "Review", "was decided"},
	{"puzzles", "#/puzzles", "", "Grade"},
	{"puzzle", "#/puzzle?game=quarto&grade=easy&seed=2", "", "Your turn"},
	{"editor", "#/editor?game=rastros:7&moves=d4,c4,c5", "", "Download"},
	{"own-worksheet", "#/worksheet?game=rastros:7&moves=d4,c4,c5,d6,e6,f5", "", "Answers"},
	{"learn", "#/learn", "", "Dominoes"},
	{"lesson", "#/lesson?id=dominoes&step=2", "", "other half"},
	{"whatif", "#/whatif?game=quarto&side=2&moves=" + lostQuarto, "", "Try any defence"},
	{"teach", "#/teach", "", "Results"},
	{"guide", "#/guide?id=corridors", "", "In class"},
	{"kit", "#/kit?game=quarto", "", "cut out"},
	{"open", "#/open", "", "paste"},
	{"worksheet", "#/worksheet?game=rastros:7&grade=easy&count=6&seed=1", "", "Answers"},
}

var classroomScreens = []screen{
	{"room", "#/setup?family=rastros", "A friend on another device|Play", "Invite"},
	{"teacher", "#/teacher?secret=" + secret, "Start without a class|Quarto", "Manage"},
	{"projector", "#/projector", "", "Come and play"},
}

type look struct {
	width int64
	theme string
}

var allLooks = []look{{360, "light"}, {1280, "dark"}, {1280, "light"}, {360, "dark"}}

// accessibilityFaults asks axe for the details of violations alone, since describing all that passes is slow.
const accessibilityFaults = `axe.run({resultTypes: ["violations"]}).then(({violations}) =>
	violations.map(({id, nodes}) => id + ": " + nodes[0].html + nodes[0].failureSummary).join("\n"))`

// unworded finds a message's ID, or a missing value, where words should be.
var unworded = regexp.MustCompile(
	`\b(page|board|class|club|tournament|report|site|course|pupil|teach|homework|mark)\.[a-z_]+|undefined`)

func (d *device) loadAxe() {
	if d.eval("typeof axe") != "undefined" {
		return
	}
	axe, err := os.ReadFile("../../node_modules/axe-core/axe.min.js")
	if err != nil {
		gametest.Lacking(d, "axe-core (npm ci)")
	}
	get(d, chromedp.Evaluate[bool](string(axe)+";true"))
}

// checkLooks also takes the screen's pictures if TABULEIRO_PICTURES names a folder.
func (d *device) checkLooks(screen string, looks []look) {
	d.loadAxe()
	for _, look := range looks {
		d.resize(look.width, 760)
		d.eval(fmt.Sprintf("document.documentElement.dataset.theme = %q, scrollTo(0, 0)", look.theme))
		name := fmt.Sprint(screen, "-", look.width, "-", look.theme)
		if faults := d.eval(accessibilityFaults); faults != "" {
			d.Errorf("%s: %s", name, faults)
		}
		d.checkFits(name, look.width)
	}
}

// checkFits fails if the page is wider than the window, or if some of its words are cut off or missing.
func (d *device) checkFits(name string, window int64) {
	if width, _ := strconv.ParseInt(d.eval("document.documentElement.scrollWidth"), 10, 64); width > window {
		d.Errorf("%s is %d px wide", name, width)
	}
	const isCut = `[...document.querySelectorAll(".title > span")].some((e) => e.scrollWidth > e.clientWidth)`
	if d.eval(isCut) == "true" {
		d.Errorf("%s cuts its subtitle off", name)
	}
	if id := unworded.FindString(d.eval("document.body.innerText")); id != "" {
		d.Errorf("%s shows %s", name, id)
	}
	d.keep(name+".png", chromedp.FullScreenshot(100))
}

func TestEveryScreenIsAccessibleAndFits(t *testing.T) {
	gametest.Long(t)
	onBoth(t, func(d *device) {
		all := slices.Concat(screens, classroomScreens)
		if d.isStatic() {
			all = screens
		}
		d.open("#/open")
		for _, screen := range all {
			d.resize(1280, 800)
			d.follow(screen.hash)
			for text := range strings.FieldsFuncSeq(screen.presses, func(r rune) bool { return r == '|' }) {
				d.press(text)
			}
			d.sees(screen.ready)
			d.checkLooks(screen.name, allLooks)
		}
	})
}

const drawn = `document.querySelector("main h1, main .sheet") && !document.querySelector("main progress")`

func TestEveryScreenFitsAPhoneInPortuguese(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.resize(360, 640)
	d.open("#/open")
	for _, language := range []string{"pt", "pt-PT"} {
		d.speak(language)
		for _, screen := range screens {
			d.follow(screen.hash)
			d.until(fmt.Sprintf("document.documentElement.lang === %q && %s", language, drawn))
			d.checkFits(screen.name+"-"+language, 360)
		}
	}
}

func TestTheFirstLoadIsSmall(t *testing.T) {
	t.Parallel()
	d := newDevice(t, newSchool(t))
	d.open("")
	transferred := d.eval(`performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`)
	size, _ := strconv.Atoi(transferred)
	t.Logf("the first load is %d bytes", size)
	if size < 10_000 || size > 200_000 {
		t.Fail()
	}
}

// print returns the number of pages.
func (d *device) print(name string) int {
	printing := chromedp.PrintToPDF(chromedp.PDFPreferCSSPageSize())
	d.keep(name+".pdf", printing)
	return len(regexp.MustCompile(`/Type /Page\s`).FindAll(get(d, printing), -1))
}

func TestSheetsTakeTheirPages(t *testing.T) {
	gametest.Long(t)
	const sheet = "worksheet?grade=medium&seed=1&game="
	onBoth(t, func(d *device) {
		for i, c := range []struct {
			link  string
			pages int
		}{
			{sheet + "quarto&count=12", 3},
			{"kit?game=rastros:7", 3},
			{sheet + "quarto&count=6", 2},
			{sheet + "rastros&count=6", 2},
			{sheet + "rastros:7&count=12", 2},
			{sheet + "velha:6x5:4&count=12", 2},
			{"kit?game=quarto", 2},
			{"guide?id=counting", 1},
		} {
			d.open("#/" + c.link)
			d.until(`document.querySelector(".sheet")`)
			if pages := d.print(fmt.Sprint("sheet-", i)); pages != c.pages {
				d.Errorf("%s takes %d pages", c.link, pages)
			}
		}
	})
}
