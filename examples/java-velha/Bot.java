import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A Jogo da Velha bot by the file protocol: java Bot IN OUT. It takes the empty cell nearest to the centre.
 * Check it with: tabuleiro check-bot velha .
 */
public class Bot {
    private final String name; // such as "velha" or "velha:4"
    private final char[][] board; // board[0] is the top row, and '.' is an empty cell
    private final List<String> moves = new ArrayList<>();

    /** A saved game has its name and its board, and then an empty line and the moves, if there are any. */
    Bot(String saved) {
        String[] parts = saved.trim().split("\n\n");
        String[] lines = parts[0].split("\n");
        name = lines[0];
        board = new char[lines.length - 1][];
        for (int row = 0; row < board.length; row++) {
            board[row] = lines[row + 1].toCharArray();
        }
        if (parts.length > 1) {
            for (String word : parts[1].split("\\s+")) {
                if (!word.endsWith(":")) moves.add(word);
            }
        }
    }

    /** How good it is to put my mark in an empty cell. Make this smarter: complete a line, or block one! */
    double score(char me, int row, int column) {
        return -Math.hypot(row - (board.length - 1) / 2.0, column - (board[0].length - 1) / 2.0);
    }

    void play() {
        char me = moves.size() % 2 == 0 ? 'X' : 'O';
        double best = Double.NEGATIVE_INFINITY;
        int bestRow = 0, bestColumn = 0;
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                if (board[row][column] == '.' && score(me, row, column) > best) {
                    best = score(me, row, column);
                    bestRow = row;
                    bestColumn = column;
                }
            }
        }
        board[bestRow][bestColumn] = me;
        moves.add("" + (char) ('a' + bestColumn) + (bestRow + 1));
    }

    /** Lines end in "\n" on every system. */
    String saved() {
        StringBuilder text = new StringBuilder(name).append('\n');
        for (char[] cells : board) text.append(cells).append('\n');
        for (int i = 0; i < moves.size(); i++) {
            if (i % 2 == 0) text.append(String.format("\n%02d:", i / 2 + 1));
            text.append(' ').append(moves.get(i));
        }
        return text.append('\n').toString();
    }

    public static void main(String[] arguments) throws IOException {
        Bot bot = new Bot(Files.readString(Path.of(arguments[0])));
        bot.play();
        Files.writeString(Path.of(arguments[1]), bot.saved());
    }
}
