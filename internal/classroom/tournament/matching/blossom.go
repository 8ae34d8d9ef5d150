package matching

import "slices"

func (g *graph) setTop(x, top int) {
	g.nodes[x].top = top
	for _, petal := range g.nodes[x].petals {
		g.setTop(petal, top)
	}
}

// shrink makes one outer node of the odd cycle from a base to u, across to v, and back.
func (g *graph) shrink(u, base, v int) {
	b := g.vertices + 1
	for b <= g.last && g.top(b) != 0 {
		b++
	}
	g.last = max(g.last, b)
	down := g.pathTo(u, base)
	slices.Reverse(down)
	n := &g.nodes[b]
	n.dual, n.side, n.mate = 0, outer, g.nodes[base].mate
	n.petals = slices.Concat([]int{base}, down, g.pathTo(v, base))
	g.setTop(b, b)
	clear(n.petalOf)
	for x := 1; x <= g.last; x++ {
		g.edges[b][x], g.edges[x][b] = edge{}, edge{}
		for _, petal := range n.petals {
			e, best := g.edges[petal][x], g.edges[b][x]
			if e.weight > 0 && (best.weight == 0 || g.slack(e) < g.slack(best)) {
				g.edges[b][x], g.edges[x][b] = e, g.edges[x][petal]
			}
			if x <= g.vertices && g.nodes[petal].petalOf[x] != 0 {
				n.petalOf[x] = petal
			}
		}
	}
	g.findNearest(b)
}

// pathTo lists the nodes from an outer one up to a base. Its inner ones are about to be outer.
func (g *graph) pathTo(x, base int) (path []int) {
	for x != base {
		mate, next := g.above(x)
		g.enqueue(mate)
		path, x = append(path, x, mate), next
	}
	return path
}

// evenPlace returns where a vertex's petal is in a blossom, whose cycle it turns round if that
// makes the way from the base even.
func (g *graph) evenPlace(b, vertex int) int {
	petals := g.nodes[b].petals
	place := slices.Index(petals, g.nodes[b].petalOf[vertex])
	if place%2 == 0 {
		return place
	}
	slices.Reverse(petals[1:])
	return len(petals) - place
}

// match gives u the mate v. In a blossom, the petal with that edge becomes the base.
func (g *graph) match(u, v int) {
	e, n := g.edges[u][v], &g.nodes[u]
	n.mate = e.to
	if u <= g.vertices {
		return
	}
	place := g.evenPlace(u, e.from)
	for i := range place {
		g.match(n.petals[i], n.petals[i^1])
	}
	g.match(n.petals[place], v)
	n.petals = slices.Concat(n.petals[place:], n.petals[:place])
}

// expand opens an inner blossom. The even way from its entrance to its base stays in the tree.
func (g *graph) expand(b int) {
	n := &g.nodes[b]
	for _, petal := range n.petals {
		g.setTop(petal, petal)
	}
	place := g.evenPlace(b, g.edges[b][n.parent].from)
	for i := 0; i < place; i += 2 {
		in, out := n.petals[i], n.petals[i+1]
		g.nodes[in].parent, g.nodes[in].side, g.nodes[in].nearest = g.edges[out][in].from, inner, 0
		g.makeOuter(out)
	}
	entrance := &g.nodes[n.petals[place]]
	entrance.side, entrance.parent = inner, n.parent
	for _, petal := range n.petals[place+1:] {
		g.nodes[petal].side = unreached
	}
	for _, petal := range n.petals {
		g.findNearest(petal)
	}
	n.top, n.petals = 0, nil
}
