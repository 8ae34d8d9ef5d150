package report

import (
	"fmt"
	"io"
	"text/tabwriter"
)

// PrintStandings writes the standings in columns of plain text.
func (r Report) PrintStandings(to io.Writer) {
	out := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	columns := []string{
		"report.place", "report.name", "report.points",
		"report.wins", "report.draws", "report.losses", "report.forfeits",
	}
	if r.Reviewed() {
		columns = append(columns, "report.thrown")
	}
	for _, id := range columns {
		fmt.Fprint(out, r.Say.Text(id), "\t")
	}
	fmt.Fprintln(out, "Elo")
	for _, s := range r.Standings {
		values := []any{s.Place, s.Name, r.Say.Points(s.Points), s.Wins, s.Draws, s.Losses, s.Forfeits, s.Thrown}
		for _, value := range values[:len(columns)] {
			fmt.Fprint(out, value, "\t")
		}
		fmt.Fprintf(out, "%+.0f +/-%.0f\n", s.Elo, s.Margin)
	}
	_ = out.Flush()
}
