package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by the linker in a release's build.
var release string

// version names the build. Go records the commit of one that was made from a clone.
func version() string {
	name := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(info.Main.Version, name)
	}
	return fmt.Sprintf("%s %s %s/%s", cmp.Or(release, name), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
