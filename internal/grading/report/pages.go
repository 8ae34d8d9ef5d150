package report

import (
	"embed"
	"html/template"
	"io"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/page"
)

//go:embed *.html
var layouts embed.FS

//go:embed marks.css
var ownStyle []byte

// Pages writes the pages of a class. Each is one file, which works offline.
type Pages struct {
	*Marks
	templates *template.Template
	aliases   map[string]string
}

// Pages prepares the layouts.
func (m *Marks) Pages() *Pages {
	style := template.CSS(append(page.Styles("css/base.css", "css/report.css"), ownStyle...))
	p := &Pages{Marks: m, aliases: m.aliases()}
	p.templates = template.Must(template.New("").Funcs(template.FuncMap{
		"say":     m.Say.Text,
		"cause":   m.Say.Error,
		"list":    m.Say.List,
		"points":  m.Say.Points,
		"lines":   fault.EscapeLines,
		"known":   p.known,
		"item":    p.itemTitle,
		"label":   func(result program.Result) string { return m.Say.Text(program.Labels[result]) },
		"alias":   func(name string) string { return p.aliases[name] },
		"printer": func() *i18n.Printer { return m.Say },
		"style":   func() template.CSS { return style },
		"marks":   func() *Marks { return m },
	}).ParseFS(layouts, "*.html"))
	return p
}

// known writes a number, or a dash for one that is not known yet.
func (p *Pages) known(number *float64) string {
	if number == nil {
		return "–"
	}
	return p.Say.Points(*number)
}

// itemTitles has the ID of a title for each item of the built-in rubrics. Any other item is shown by its own name.
var itemTitles = map[string]string{
	"stages":        "marking.item_stages",
	"documentation": "marking.item_documentation",
	"modularity":    "marking.item_modularity",
	"endings":       "marking.item_endings",
	"warnings":      "marking.warnings",
	"tournament":    "marking.item_tournament",
	"play":          "marking.item_play",
	"moves":         "marking.item_moves",
	"methods":       "marking.item_methods",
	"commands":      "marking.item_commands",
}

func (p *Pages) itemTitle(name string) string {
	if id, isBuiltIn := itemTitles[name]; isBuiltIn {
		return p.Say.Text(id)
	}
	return name
}

// WriteLecturer writes the page with every group's marks.
func (p *Pages) WriteLecturer(out io.Writer) error {
	return p.templates.ExecuteTemplate(out, "lecturer.html", p.Marks)
}

// WriteGroup writes a group's own page, which names no other group.
func (p *Pages) WriteGroup(out io.Writer, g *Group, evidence Evidence) error {
	return p.templates.ExecuteTemplate(out, "group.html", p.groupPage(g, evidence))
}

// WriteShared writes the tournament's page for the whole class. There must be standings.
func (p *Pages) WriteShared(out io.Writer) error {
	var aliases map[string]string
	if p.Anonymous {
		aliases = p.aliases
	}
	shared, err := p.Tournament.ForStudents(aliases).Page()
	if err != nil {
		return err
	}
	_, err = out.Write(shared)
	return err
}
