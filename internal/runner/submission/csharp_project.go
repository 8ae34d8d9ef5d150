package submission

import (
	"encoding/xml"
	"io"
	"path"
	"slices"
	"strings"

	"tabuleiro/internal/base/text"
)

// This file reads what a .csproj says about the files that make a program.

var (
	isCSharp          = endsIn(".cs")
	isProjectOfCSharp = endsIn(".csproj")
)

// project is a .csproj.
type project struct {
	// Sdk is empty in a project for the old .NET Framework.
	Sdk            string     `xml:"Sdk,attr"`
	OutputType     string     `xml:"PropertyGroup>OutputType"`
	ImplicitUsings string     `xml:"PropertyGroup>ImplicitUsings"`
	StartupObject  string     `xml:"PropertyGroup>StartupObject"`
	References     []itemSpec `xml:"ItemGroup>ProjectReference"`
	Usings         []itemSpec `xml:"ItemGroup>Using"`
	Compiled       []itemSpec `xml:"ItemGroup>Compile"`

	file string
}

type itemSpec struct {
	Include string `xml:"Include,attr"`
	Remove  string `xml:"Remove,attr"`
	Static  bool   `xml:"Static,attr"`
	Alias   string `xml:"Alias,attr"`
}

// readProject takes what it can of a damaged file, since the source may well build without the rest.
func (c *content) readProject(file string) project {
	p := project{file: file}
	decoder := xml.NewDecoder(strings.NewReader(text.Decode(c.files[file])))
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	_ = decoder.Decode(&p)
	return p
}

func (p project) isProgram() bool { return strings.HasSuffix(strings.ToLower(p.OutputType), "exe") }

func (p project) hasImplicitUsings() bool {
	return slices.Contains([]string{"enable", "true"}, strings.ToLower(p.ImplicitUsings))
}

// resolve turns a path of the project's into a name of the submission's, in lower case as Windows ignores that.
func (p project) resolve(spelling string) string {
	return strings.ToLower(path.Join(path.Dir(p.file), strings.ReplaceAll(spelling, `\`, "/")))
}

// removes understands the two forms that an IDE writes: one file, and all of a folder.
func (p project) removes(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(p.Compiled, func(item itemSpec) bool {
		removed := p.resolve(item.Remove)
		folder, _, isFolder := strings.Cut(removed, "/**")
		return item.Remove != "" && (name == removed || isFolder && isUnder(name, folder))
	})
}

func (p project) includes(name string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(p.Compiled, func(item itemSpec) bool { return p.resolve(item.Include) == name })
}

// projects returns that of the role's program, and then each that it refers to, directly or not. It returns none if
// no project is a program.
func (s Snapshot) projects() ([]project, error) {
	all := map[string]project{}
	var programs []string
	for _, file := range s.below(".", isProjectOfCSharp) {
		p := s.readProject(file)
		all[strings.ToLower(file)] = p
		if p.isProgram() && s.isOwn(file) {
			programs = append(programs, file)
		}
	}
	if programs == nil {
		return nil, nil
	}
	file, err := s.role.choose(programs)
	if err != nil {
		return nil, err
	}
	needed := []project{all[strings.ToLower(file)]}
	delete(all, strings.ToLower(file))
	for i := 0; i < len(needed); i++ {
		for _, reference := range needed[i].References {
			file := needed[i].resolve(reference.Include)
			if p, found := all[file]; found {
				needed = append(needed, p)
				delete(all, file)
			}
		}
	}
	return needed, nil
}

// sourcesOf lists the files of a project's folder, but for those of another project inside it.
func (s Snapshot) sourcesOf(p project) []string {
	folder := path.Dir(p.file)
	inner := keep(s.below(folder, isProjectOfCSharp), func(file string) bool { return path.Dir(file) != folder })
	return s.below(".", func(name string) bool {
		isInInner := slices.ContainsFunc(inner, func(file string) bool { return isUnder(name, path.Dir(file)) })
		isInFolder := isUnder(name, folder) && !isInInner && !isBuildOutput(name) && !p.removes(name)
		return isCSharp(name) && (isInFolder || p.includes(name))
	})
}
