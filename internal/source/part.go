package source

// Part returns the snippet of a stretch of s.Text, whose first byte s locates at start.
func (s Snippet) Part(start Pos, text string) Snippet {
	s.Text, s.start = text, start
	return s
}
