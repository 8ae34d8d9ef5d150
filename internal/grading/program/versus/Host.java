// It is not "tabuleiro", since students have a field of that name, which would hide it.
package tabuleirohost;

import java.io.*;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;

/**
 * Runs a student's program many times in one JVM, and calls its methods. Each run gets its classes
 * afresh, so no static field outlives it. host.go describes the requests and the replies.
 */
public final class Host {
    private static final String REPLY_MARK = "@tabuleiro";
    private static final int MOST_OUTPUT = 256 << 10;

    private static final PrintStream replies = System.out;
    private static final BufferedReader requests =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static final Map<String, byte[]> classFiles = new TreeMap<>();
    private static final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    private static String mainClass;
    private static ClassLoader loader;
    private static int boardSize;
    private static long clockOffset;
    /** A request that came while the last run was waiting for a line. */
    private static String[] pending;

    /** Unwinds a run. It is an Error, which students' code seldom catches. */
    private static final class Stop extends Error {
        final String state;

        Stop(String state) {
            this.state = state;
        }
    }

    public static void main(String[] args) throws Exception {
        mainClass = args[0];
        readClassFiles(Paths.get(Host.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
        while (true) {
            String[] request = pending != null ? pending : nextRequest();
            pending = null;
            serve(request);
        }
    }

    private static String[] nextRequest() throws IOException {
        String line = requests.readLine();
        if (line == null) {
            Runtime.getRuntime().halt(0);
        }
        return line.split("\t", -1);
    }

    private static void serve(String[] request) throws IOException {
        printed.reset();
        System.setIn(new Keyboard());
        System.setOut(new PrintStream(new Screen(), true, "UTF-8"));
        System.setErr(System.out);
        if (!request[0].equals("resume")) {
            loader = new FreshLoader();
            boardSize = Integer.parseInt(request[1]);
            clockOffset = new Random().nextInt(Integer.MAX_VALUE);
        }
        Call call = new Call(request);
        String state;
        try {
            state = request[0].equals("main") ? call.runMain() : call.run();
        } catch (Throwable thrown) {
            state = call.stateAfter(thrown);
        }
        if (pending == null) {
            reply(state, call.value, call.boardAfter, call.isAsSet);
        }
    }

    private static void reply(String state, String value, String board, boolean isAsSet) {
        Base64.Encoder base64 = Base64.getEncoder();
        replies.println();
        replies.println(String.join(" ", REPLY_MARK, state, String.valueOf(isAsSet),
            base64.encodeToString(printed.toByteArray()),
            base64.encodeToString(value.getBytes(StandardCharsets.UTF_8)),
            base64.encodeToString(board.getBytes(StandardCharsets.UTF_8))));
        replies.flush();
        printed.reset();
    }

    private static void readClassFiles(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : (Iterable<Path>) paths::iterator) {
                String name = folder.relativize(path).toString().replace(File.separatorChar, '.');
                if (name.endsWith(".class") && !name.startsWith(Host.class.getName())) {
                    classFiles.put(name.substring(0, name.length() - ".class".length()), Files.readAllBytes(path));
                }
            }
        }
    }

    /** Defines the student's classes again, and leaves all others to the JVM. */
    private static final class FreshLoader extends ClassLoader {
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classFiles.get(name);
            if (code == null) {
                return Host.class.getClassLoader().loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /** Gives one line at each read, as a terminal does. */
    private static final class Keyboard extends InputStream {
        private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);
        private boolean isClosed;

        @Override
        public int read() throws IOException {
            awaitLine();
            return line.read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            awaitLine();
            return line.read(buffer, offset, length);
        }

        @Override
        public int available() {
            return line.available();
        }

        @Override
        public void close() {
            isClosed = true;
        }

        private void awaitLine() throws IOException {
            if (isClosed) {
                throw new IOException("Stream closed");
            }
            if (line.available() > 0) {
                return;
            }
            if (pending == null) {
                reply("waiting", "", "", true);
                String[] request = nextRequest();
                if (request[0].equals("type")) {
                    line = new ByteArrayInputStream((request[1] + "\n").getBytes(StandardCharsets.UTF_8));
                    return;
                }
                pending = request;
            }
            throw new Stop("done");
        }
    }

    private static final class Screen extends OutputStream {
        @Override
        public void write(int oneByte) {
            if (printed.size() >= MOST_OUTPUT) {
                throw new Stop("flooded");
            }
            printed.write(oneByte);
        }
    }

    /** One call of a method, whose parameters are filled by their types from what the request offers. */
    private static final class Call {
        private final String[] request;
        private final Deque<Object> offered = new ArrayDeque<>();
        private char[][] board;
        String value = "";
        String boardAfter = "";
        /** Whether the method takes just what the assignment gives it. */
        boolean isAsSet = true;

        Call(String[] request) {
            this.request = request;
        }

        String runMain() throws Exception {
            invoke(find(Collections.singletonList("main"), Collections.singletonList(mainClass)));
            return "done";
        }

        String run() throws Exception {
            for (int i = 4; i < request.length; i++) {
                offered.add(parseArgument(request[i]));
            }
            Method method = find(Arrays.asList(request[2].split(",")), studentClasses());
            if (method == null) {
                return "missing";
            }
            board = parseBoard(request[3]);
            Field field = prepareFields();
            boolean takesBoard = Arrays.asList(method.getParameterTypes()).contains(char[][].class);
            Object result = invoke(method);
            value = result instanceof int[] ? Arrays.toString((int[]) result) : String.valueOf(result);
            if (result instanceof char[][]) {
                boardAfter = spell((char[][]) result);
            } else if (takesBoard) {
                boardAfter = spell(board);
            } else if (field != null) {
                boardAfter = spell((char[][]) field.get(null));
            }
            return "done";
        }

        String stateAfter(Throwable thrown) {
            while (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) {
                thrown = thrown.getCause();
            }
            if (thrown instanceof Stop) {
                return ((Stop) thrown).state;
            }
            value = thrown.toString();
            for (StackTraceElement frame : thrown.getStackTrace()) {
                if (classFiles.containsKey(frame.getClassName())) {
                    value += ", " + frame.getFileName() + ":" + frame.getLineNumber();
                    return "threw";
                }
            }
            return "unfit"; // it never reached the student's code
        }

        /** The main class comes first. Other classes with a main method are other programs. */
        private List<String> studentClasses() throws ClassNotFoundException {
            List<String> names = new ArrayList<>(Collections.singletonList(mainClass));
            for (String name : classFiles.keySet()) {
                if (find(Collections.singletonList("main"), Collections.singletonList(name)) == null) {
                    names.add(name);
                }
            }
            return names;
        }

        /** Of several methods of one name, it takes the one whose parameters are most like those offered. */
        private Method find(List<String> names, List<String> classes) throws ClassNotFoundException {
            for (String owner : classes) {
                Optional<Method> found = Arrays.stream(loader.loadClass(owner).getDeclaredMethods())
                    .filter(method -> names.stream().anyMatch(method.getName()::equalsIgnoreCase))
                    .min(Comparator.comparingInt(this::misfit).thenComparing(Method::toString));
                if (found.isPresent()) {
                    return found.get();
                }
            }
            return null;
        }

        private int misfit(Method method) {
            List<Class<?>> types = new ArrayList<>(Arrays.asList(method.getParameterTypes()));
            types.removeAll(Arrays.asList(char[][].class, Scanner.class, String[].class));
            return Math.abs(types.size() - offered.size());
        }

        /** Puts the board in its static field, which it returns, and gives each static Scanner the keyboard. */
        private Field prepareFields() throws ReflectiveOperationException {
            Field boardField = null;
            for (String owner : studentClasses()) {
                for (Field field : loader.loadClass(owner).getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        continue;
                    }
                    field.setAccessible(true);
                    if (field.getType() == Scanner.class && !Modifier.isFinal(field.getModifiers())) {
                        field.set(null, new Scanner(System.in));
                    }
                    boolean isLikelier = boardField == null || field.getName().equals("tabuleiro");
                    if (field.getType() == char[][].class && isLikelier) {
                        boardField = field;
                    }
                }
            }
            if (boardField != null) {
                fill(boardField);
            }
            return boardField;
        }

        /** It keeps the array that is there, since other fields may share it. */
        private void fill(Field field) throws IllegalAccessException {
            char[][] existing = (char[][]) field.get(null);
            if (existing == null || existing.length != board.length) {
                field.set(null, board);
                return;
            }
            System.arraycopy(board, 0, existing, 0, board.length);
            board = existing;
        }

        private Object invoke(Method method) throws ReflectiveOperationException {
            List<Object> arguments = new ArrayList<>();
            for (Class<?> type : method.getParameterTypes()) {
                arguments.add(argumentOf(type));
            }
            isAsSet &= offered.isEmpty();
            Object instance = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                isAsSet = false;
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            method.setAccessible(true);
            return method.invoke(instance, arguments.toArray());
        }

        private Object argumentOf(Class<?> type) {
            if (type == char[][].class) {
                return board;
            }
            if (type == Scanner.class) {
                return new Scanner(System.in);
            }
            Class<?> boxed = type == char.class ? Character.class : type == int.class ? Integer.class : type;
            for (Object argument : offered) {
                if (boxed.isInstance(argument)) {
                    offered.remove(argument);
                    return argument;
                }
            }
            isAsSet = false;
            return spareOf(type);
        }

        /** A likely value for a parameter that the student added. */
        private Object spareOf(Class<?> type) {
            Map<Class<?>, Object> spares = new HashMap<>();
            spares.put(char.class, 'X');
            spares.put(int.class, board == null ? 0 : board.length);
            spares.put(boolean.class, false);
            spares.put(String[].class, new String[0]);
            spares.put(Random.class, new Random());
            return spares.get(type);
        }
    }

    /** An argument is written as in Java: "text", 'c', 1 or {1, 2}. */
    private static Object parseArgument(String text) {
        String inner = text.length() < 2 ? "" : text.substring(1, text.length() - 1);
        switch (text.charAt(0)) {
            case '"':
                return inner;
            case '\'':
                return inner.charAt(0);
            case '{':
                return Arrays.stream(inner.split(", ")).mapToInt(Integer::parseInt).toArray();
            default:
                return Integer.valueOf(text);
        }
    }

    private static char[][] parseBoard(String rows) {
        return Arrays.stream(rows.split("/", -1)).map(String::toCharArray).toArray(char[][]::new);
    }

    private static String spell(char[][] board) {
        StringJoiner rows = new StringJoiner("/");
        for (char[] row : board == null ? new char[0][] : board) {
            rows.add(row == null ? "" : new String(row));
        }
        return rows.toString();
    }

    // The copy of the student's source calls what follows in place of the library's own. See source.go.

    public static int size(int asWritten) {
        return boardSize > 0 ? boardSize : asWritten;
    }

    public static void sleep(long... time) throws InterruptedException {}

    public static void exit(int status) {
        throw new Stop("done");
    }

    /** Runs that are a moment apart must not get the same seed from the clock. */
    public static long currentTimeMillis() {
        return System.currentTimeMillis() + clockOffset;
    }

    /** A student's program starts another only to clear the screen, so that is all that this does. */
    public static Process exec(Object command) throws IOException {
        System.out.print("\033[H\033[2J");
        return new Process() {
            public OutputStream getOutputStream() {
                return new ByteArrayOutputStream();
            }

            public InputStream getInputStream() {
                return new ByteArrayInputStream(new byte[0]);
            }

            public InputStream getErrorStream() {
                return getInputStream();
            }

            public int waitFor() {
                return 0;
            }

            public int exitValue() {
                return 0;
            }

            public void destroy() {}
        };
    }

    public static final class ProcessBuilder {
        public ProcessBuilder(String... command) {}

        public ProcessBuilder command(String... command) {
            return this;
        }

        public ProcessBuilder inheritIO() {
            return this;
        }

        public Process start() throws IOException {
            return exec(this);
        }
    }
}
