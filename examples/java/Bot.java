import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A Rastros bot by the file protocol: java Bot IN OUT. It steps towards its own goal.
 * Check it with: tabuleiro check-bot rastros .
 */
public class Bot {
    private final char[][] board; // board[0] is the top row
    private final List<String> moves = new ArrayList<>();
    private final int size;
    private int row, column, black;

    /** The words are the board's rows, and then numbers such as "01:" and moves. */
    Bot(String[] words) {
        size = words[0].length();
        board = new char[size][];
        for (int r = 0; r < size; r++) {
            board[r] = words[r].toCharArray();
            black += (int) words[r].chars().filter(mark -> mark == '#').count();
            if (words[r].contains("*")) {
                row = r;
                column = words[r].indexOf('*');
            }
        }
        for (int i = size; i < words.length; i++) {
            if (!words[i].endsWith(":")) moves.add(words[i]);
        }
    }

    /** The steps from a cell to a player's goal: a1 for player 1, and the far corner for player 2. */
    int distance(int player, int r, int c) {
        return player == 1 ? Math.max(size - 1 - r, c) : Math.max(r, size - 1 - c);
    }

    /** How good a step is. Make this smarter! */
    int score(int me, int r, int c) {
        boolean opponentWins = distance(3 - me, r, c) <= 1;
        return opponentWins ? -100 : -distance(me, r, c);
    }

    void play() {
        int me = black % 2 + 1, best = Integer.MIN_VALUE, toRow = row, toColumn = column;
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, size - 1); r++) {
            for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, size - 1); c++) {
                if (board[r][c] != '#' && board[r][c] != '*' && score(me, r, c) > best) {
                    best = score(me, r, c);
                    toRow = r;
                    toColumn = c;
                }
            }
        }
        board[row][column] = '#';
        board[toRow][toColumn] = '*';
        // A board that came with no moves goes back with none.
        if (moves.size() == black) moves.add("" + (char) ('a' + toColumn) + (size - toRow));
    }

    /** Lines end in "\n" on every system. */
    String saved() {
        StringBuilder text = new StringBuilder();
        for (char[] cells : board) text.append(cells).append('\n');
        for (int i = 0; i < moves.size(); i++) {
            if (i % 2 == 0) text.append(String.format("\n%02d:", i / 2 + 1));
            text.append(' ').append(moves.get(i));
        }
        return text + (moves.isEmpty() ? "" : "\n");
    }

    public static void main(String[] arguments) throws IOException {
        Bot bot = new Bot(Files.readString(Path.of(arguments[0])).trim().split("\\s+"));
        bot.play();
        Files.writeString(Path.of(arguments[1]), bot.saved());
    }
}
