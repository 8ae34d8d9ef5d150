package rastros

// A written strategy goes on in a simpler position after each move, so that it is no larger than the proof.

// lessSlack blackens the dead ends and nooks of a position, and tells each as a domino that is set aside.
func (p Position) lessSlack(aside func(a, b int)) Position {
	f := &frames[p.game.size]
	part, white := f.view(p)
	for {
		part = reachable(white, part) | only(white)
		var a, b int
		switch deadEnds, lying, standing := f.slackOf(part).clearOf(white); {
		case deadEnds != 0:
			a, b = lowest(deadEnds), lowest(neighbours[lowest(deadEnds)]&part)
		case lying != 0:
			a, b = lowest(lying), lowest(lying)+1
		case standing != 0:
			a, b = lowest(standing), lowest(standing)+8
		default:
			return p
		}
		part &^= only(a) | only(b)
		if p.Ply()%2 == 1 {
			a, b = f.corner-a, f.corner-b
		}
		p.black |= only(a) | only(b)
		aside(a, b)
	}
}

// leastNearStart picks one of a position and its mirror image, where the two are likely to meet.
func (p Position) leastNearStart() Position {
	if count(p.free()) >= frames[p.game.size].opening {
		p.black, p.white = leastImage(p.black, p.white)
	}
	return p
}
