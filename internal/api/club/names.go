package club

import (
	"tabuleiro/internal/api"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/roster"
)

// NamesRequest is a pasted List or else a File, with what the teacher has made of it so far.
type NamesRequest struct {
	// Class is the ID of the one that the list is for, if that exists already.
	Class string
	List  string
	File  []byte `json:"file,omitempty"`
	// Sheet and Columns count from 0. With no columns, the likeliest are taken.
	Sheet   int   `json:"sheet,omitempty"`
	Columns []int `json:"columns,omitempty"`
	// Edits has the names that were typed over those proposed, by their rows.
	Edits map[int]string `json:"edits,omitempty"`
}

// Names is a list as a table.
type Names struct {
	Sheets   []string  `json:"sheets"`
	Headings []string  `json:"headings"`
	Columns  []int     `json:"columns"`
	Rows     []NameRow `json:"rows"`
}

// NameRow is one row of a list. It is Ticked if it seems to be a newcomer's.
type NameRow struct {
	Cells  []string `json:"cells"`
	Name   string   `json:"name"`
	Listed string   `json:"listed"`
	Ticked bool     `json:"ticked"`
	// Known is the name under which the class has them already.
	Known string `json:"known,omitempty"`
	// Namesakes has the pupils of every class who have this name. Each is named with their class.
	Namesakes []Named `json:"namesakes,omitempty"`
	// Problem says why the name cannot be taken as it is.
	Problem string `json:"problem,omitempty"`
}

func (request NamesRequest) sheets() ([]roster.Sheet, error) {
	if len(request.File) > 0 {
		return roster.Open(request.File)
	}
	sheet, err := roster.Paste(request.List)
	return []roster.Sheet{sheet}, err
}

func (t teacher) readNames(request NamesRequest) (Names, error) {
	sheets, err := request.sheets()
	if err != nil {
		return Names{}, err
	}
	if request.Sheet < 0 || request.Sheet >= len(sheets) {
		return Names{}, api.ErrField.With("field", "sheet")
	}
	table := sheets[request.Sheet].Propose(request.Columns)
	names := Names{
		Sheets:   lists.Map(sheets, func(sheet roster.Sheet) string { return sheet.Name }),
		Headings: api.List(table.Headings), Columns: api.List(table.Columns), Rows: []NameRow{},
	}
	pupils := t.pupilsByName()
	for i, row := range table.Rows {
		shown := NameRow{Cells: row.Cells, Name: row.Name, Listed: row.Name, Ticked: row.Likely}
		if typed, isEdited := request.Edits[i]; isEdited {
			shown.Name, shown.Ticked = roster.Tidy(typed), true
		}
		if _, err := classroom.CheckName(shown.Name); err != nil {
			shown.Ticked, shown.Problem = false, t.Say.Error(err)
		}
		shown.Namesakes = pupils[roster.Key(shown.Name)]
		names.Rows = append(names.Rows, shown)
	}
	if class, err := t.Club().Class(request.Class); err == nil {
		untickKnown(names.Rows, class)
	}
	return names, nil
}

func (t teacher) pupilsByName() map[string][]Named {
	pupils := map[string][]Named{}
	for _, class := range t.Club().Classes {
		for _, member := range class.Pupils {
			key := roster.Key(member.Name)
			pupils[key] = append(pupils[key], Named{ID: member.ID, Name: joinTitles(member.Name, class.Name)})
		}
	}
	return pupils
}

func untickKnown(rows []NameRow, class *classroom.Class) {
	names := lists.Map(rows, func(row NameRow) string { return row.Name })
	for i, pupil := range class.Recognise(names) {
		if pupil.ID != "" {
			rows[i].Ticked, rows[i].Known = false, pupil.Name
		}
	}
}
