// A Quarto bot by the file protocol: Bot IN OUT. It completes a line when it can, and gives any piece.
// Check it with: tabuleiro check-bot quarto .
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;

class Bot
{
    const string Empty = "....";

    // Cells are numbered from 0, row by row from the top left. These are the rows, the columns and the diagonals.
    static readonly int[][] Lines =
    {
        new[] { 0, 1, 2, 3 }, new[] { 4, 5, 6, 7 }, new[] { 8, 9, 10, 11 }, new[] { 12, 13, 14, 15 },
        new[] { 0, 4, 8, 12 }, new[] { 1, 5, 9, 13 }, new[] { 2, 6, 10, 14 }, new[] { 3, 7, 11, 15 },
        new[] { 0, 5, 10, 15 }, new[] { 3, 6, 9, 12 },
    };

    // A piece has a letter for each trait: big or tiny, light or dark, square or circle, filled or empty.
    static readonly string[] Pieces = (
        from size in "bt" from colour in "ld" from shape in "sc" from top in "fe"
        select string.Concat(size, colour, shape, top)).ToArray();

    readonly string name;
    readonly string[] board;
    readonly List<string> moves;

    // The words of a saved game are its name, the 16 cells, and then numbers such as "01:" and moves.
    Bot(string[] words)
    {
        name = words[0];
        board = words.Skip(1).Take(16).ToArray();
        moves = words.Skip(17).Where(word => !word.EndsWith(":")).ToList();
    }

    IEnumerable<int> EmptyCells() => Enumerable.Range(0, 16).Where(cell => board[cell] == Empty);

    bool Wins(string piece, int cell)
    {
        foreach (int[] line in Lines.Where(cells => cells.Contains(cell)))
        {
            for (int trait = 0; trait < 4; trait++)
            {
                if (line.All(other => other == cell || board[other][trait] == piece[trait])) return true;
            }
        }
        return false;
    }

    int ChooseCell(string piece) => EmptyCells().OrderByDescending(cell => Wins(piece, cell)).First();

    // Make this smarter: give no piece that the opponent wins with!
    string ChoosePiece() => Pieces.First(piece => !board.Contains(piece));

    // Giving and placing are one run each.
    void Play()
    {
        if (moves.Count % 2 == 0)
        {
            moves.Add(ChoosePiece());
            return;
        }
        string given = moves.Last();
        int cell = ChooseCell(given);
        board[cell] = given;
        moves.Add($"{(char)('a' + cell % 4)}{cell / 4 + 1}");
    }

    // Lines end in "\n" on every system.
    string Saved()
    {
        var text = new StringBuilder(name + "\n");
        for (int cell = 0; cell < 16; cell++) text.Append(board[cell]).Append(cell % 4 == 3 ? '\n' : ' ');
        for (int i = 0; i < moves.Count; i++)
        {
            if (i % 2 == 0) text.Append($"\n{i / 2 + 1:00}:");
            text.Append(' ').Append(moves[i]);
        }
        return text + "\n";
    }

    static void Main(string[] arguments)
    {
        char[] spaces = { ' ', '\r', '\n' };
        var bot = new Bot(File.ReadAllText(arguments[0]).Split(spaces, StringSplitOptions.RemoveEmptyEntries));
        bot.Play();
        File.WriteAllText(arguments[1], bot.Saved());
    }
}
