package doxygen

import (
	"cmp"
	"encoding/xml"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// This file reads Doxygen's XML, whose schema is the compound.xsd that it writes beside it.

// longestKept is how many of the longest functions a report has.
const longestKept = 5

// compound is a file, a structure, a class or a namespace.
type compound struct {
	Kind string `xml:"kind,attr"`
	Name string `xml:"compoundname"`
	described
	Members []member `xml:"sectiondef>memberdef"`
}

type member struct {
	Kind      string `xml:"kind,attr"`
	Static    string `xml:"static,attr"`
	Name      string `xml:"name"`
	Type      inner  `xml:"type"`
	Arguments string `xml:"argsstring"`
	described
}

type described struct {
	Brief    inner `xml:"briefdescription"`
	Detailed inner `xml:"detaileddescription"`
	Location struct {
		File      string `xml:"file,attr"`
		Line      int    `xml:"line,attr"`
		BodyFile  string `xml:"bodyfile,attr"`
		BodyStart int    `xml:"bodystart,attr"`
		BodyEnd   int    `xml:"bodyend,attr"`
	} `xml:"location"`
}

type inner struct {
	XML string `xml:",innerxml"`
}

func (d described) hasComment() bool { return strings.TrimSpace(d.Brief.XML+d.Detailed.XML) != "" }

func (d described) entry(kind, name string) Entry {
	return Entry{kind, name, strings.TrimPrefix(d.Location.File, sourceFolder+"/"), d.Location.Line}
}

// tally gathers entries. A function's prototype and its body are one, and a comment on either will do.
type tally struct {
	entries    map[string]Entry
	documented map[string]bool
	functions  map[string]Function
	globals    map[string]Entry
}

func readXML(folder string) (Report, error) {
	t := tally{map[string]Entry{}, map[string]bool{}, map[string]Function{}, map[string]Entry{}}
	files, err := os.ReadDir(folder)
	if err != nil {
		return Report{}, err
	}
	for _, file := range files {
		if filepath.Ext(file.Name()) != ".xml" {
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, file.Name()))
		if err != nil {
			return Report{}, err
		}
		var document struct {
			Compounds []compound `xml:"compounddef"`
		}
		if err := xml.Unmarshal(data, &document); err != nil {
			return Report{}, err
		}
		for _, c := range document.Compounds {
			t.addCompound(c)
		}
	}
	return t.report(), nil
}

func (t tally) add(key string, entry Entry, d described) {
	if _, isKnown := t.entries[key]; !isKnown {
		t.entries[key] = entry
	}
	t.documented[key] = t.documented[key] || d.hasComment()
}

func (t tally) addCompound(c compound) {
	isStructure := slices.Contains([]string{"struct", "union", "class", "interface"}, c.Kind)
	if isStructure && !strings.Contains(c.Name, "@") { // the sign of one with no name
		t.add("structure "+c.Name, c.entry("structure", c.Name), c.described)
	}
	for _, m := range c.Members {
		switch {
		case m.Kind == "define":
			t.add("macro "+m.Name, m.entry("macro", m.Name), m.described)
		case m.Kind == "function":
			t.addFunction(c, m)
		case m.Kind == "variable" && c.Kind == "file" && !strings.Contains(m.Type.XML, "const"):
			t.globals[m.Name] = m.entry("variable", m.Name)
		}
	}
}

func (t tally) addFunction(c compound, m member) {
	key := "function " + m.Name
	switch {
	case c.Kind != "file":
		key += c.Name + m.Arguments
	case m.Static == "yes":
		key += c.Name
	}
	t.add(key, m.entry("function", m.Name), m.described)
	if at := m.Location; at.BodyEnd > 0 {
		file := strings.TrimPrefix(at.BodyFile, sourceFolder+"/")
		t.functions[key] = Function{Name: m.Name, File: file, Lines: at.BodyEnd - at.BodyStart + 1}
	}
}

func (t tally) report() Report {
	r := Report{Total: len(t.entries)}
	for key, entry := range t.entries {
		if t.documented[key] {
			r.Documented++
		} else {
			r.Missing = append(r.Missing, entry)
		}
	}
	slices.SortFunc(r.Missing, byPlace)
	r.Globals = slices.SortedFunc(maps.Values(t.globals), byPlace)
	r.Longest = slices.SortedFunc(maps.Values(t.functions), func(a, b Function) int {
		return cmp.Or(b.Lines-a.Lines, strings.Compare(a.File, b.File), strings.Compare(a.Name, b.Name))
	})
	r.Longest = r.Longest[:min(len(r.Longest), longestKept)]
	return r
}

func byPlace(a, b Entry) int {
	return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, strings.Compare(a.Name, b.Name))
}
