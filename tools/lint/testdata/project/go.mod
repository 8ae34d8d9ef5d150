module tabuleiro

go 1.26
