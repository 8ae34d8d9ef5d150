"""A bot for all three games by the UGI protocol. It plays any legal move.

Check it with: tabuleiro check-bot quarto 'ugi:python3 bot.py'
"""

import itertools
import os
import random
import sys

PIECES = ["".join(traits) for traits in itertools.product("bt", "ld", "sc", "fe")]


def cells(columns: int, rows: int) -> list[str]:
    return [f"{chr(ord('a') + c)}{r + 1}" for c in range(columns) for r in range(rows)]


def legal_moves(game: str, played: list[str]) -> list[str]:
    family, *variant = game.split(":")
    if family == "quarto":  # giving a piece and placing it take turns
        moves = cells(4, 4) if len(played) % 2 else PIECES
    elif family == "velha":
        sides = (variant or ["3"])[0].split("x")
        moves = cells(int(sides[0]), int(sides[-1]))
    else:  # rastros
        size = int((variant or ["8"])[0])
        played = ["e5" if size > 6 else "d4", *played]
        moves = [cell for cell in cells(size, size) if touches(cell, played[-1])]
    return [move for move in moves if move not in played]


def touches(a: str, b: str) -> bool:
    return all(abs(ord(x) - ord(y)) <= 1 for x, y in zip(a, b))


def choose(game: str, played: list[str]) -> str:
    """Make this smarter!"""
    return random.choice(legal_moves(game, played))


def main() -> None:
    game = os.environ.get("TABULEIRO_GAME", "rastros")
    played: list[str] = []
    for line in sys.stdin:
        command, *words = line.split() or [""]
        # Without flush, the referee would wait for an answer that is still in a buffer.
        if command == "ugi":
            print("id name Starter\nugiok", flush=True)
        elif command == "isready":
            print("readyok", flush=True)
        elif command == "position":
            played = words[2:]  # after "startpos moves"
        elif command == "go":
            print("bestmove", choose(game, played), flush=True)
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
