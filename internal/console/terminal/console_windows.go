package terminal

import "golang.org/x/sys/windows"

// understandsCodes asks the console to obey colour and cursor codes, which an old one cannot.
// Unicode needs nothing: Go writes to a console in UTF-16.
func understandsCodes(out Output) bool {
	var mode uint32
	handle := windows.Handle(out.Fd())
	if windows.GetConsoleMode(handle, &mode) != nil {
		return false
	}
	mode |= windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING
	return windows.SetConsoleMode(handle, mode) == nil
}
