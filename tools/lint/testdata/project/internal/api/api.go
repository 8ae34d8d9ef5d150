package api

import (
	_ "net/http" // want: must not import net/http

	_ "tabuleiro/internal/beside" // want: beside/ is not below api/
	_ "tabuleiro/internal/low"
	_ "tabuleiro/internal/top" // want: top/ is not below api/
)
