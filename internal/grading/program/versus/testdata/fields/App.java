import java.util.*;

/** The assignment's class, filled in rightly, unless the variable FAULT names a fault or a manner to have. */
public class App {
    static final int TAMANHO_TABULEIRO = 3;
    static char[][] tabuleiro = new char[TAMANHO_TABULEIRO][TAMANHO_TABULEIRO];
    static Scanner teclado = new Scanner(System.in);
    static Random sorte = new Random();
    static char usuario = 'X', computador = 'O';

    static boolean has(String fault) {
        return Arrays.asList(System.getenv().getOrDefault("FAULT", "").split(",")).contains(fault);
    }

    public static void main(String[] args) throws Exception {
        inicializarTabuleiro();
        usuario = obterCaractereUsuario();
        computador = obterCaractereComputador(usuario);
        for (boolean vezDoUsuario = sortearValorBooleano(); ; vezDoUsuario = !vezDoUsuario) {
            exibirTabuleiro();
            if (vezDoUsuario) processarVezUsuario(usuario);
            else processarVezComputador(computador);
            boolean ganhou = teveGanhador(vezDoUsuario ? usuario : computador);
            if (teveEmpate() && (!ganhou || has("draw comes first"))) exibirEmpate();
            else if (ganhou && vezDoUsuario != has("swaps the winners")) exibirVitoriaUsuario();
            else if (ganhou) exibirVitoriaComputador();
            else continue;
            System.exit(0);
        }
    }

    static void inicializarTabuleiro() {
        for (char[] linha : tabuleiro) Arrays.fill(linha, ' ');
    }

    static char lerCaractere(String pergunta, char proibido) {
        while (true) {
            System.out.print(has("silent") ? "" : pergunta);
            char lido = teclado.nextLine().charAt(0);
            if (("XOUC".indexOf(lido) >= 0 || has("takes any symbol")) && lido != proibido) return lido;
        }
    }

    static char obterCaractereUsuario() {
        return lerCaractere("O seu caractere: ", ' ');
    }

    static char obterCaractereComputador(char doUsuario) {
        return lerCaractere("O caractere do computador: ", has("same symbol") ? ' ' : doUsuario);
    }

    static boolean sortearValorBooleano() {
        return has("user starts") || sorte.nextBoolean();
    }

    static String retornarPosicoesLivres() {
        String livres = "";
        for (int i = 0; i < TAMANHO_TABULEIRO; i++)
            for (int j = 0; j < TAMANHO_TABULEIRO; j++)
                if (tabuleiro[i][j] == ' ') livres += "" + i + j + ";";
        return livres;
    }

    static boolean jogadaValida(String livres, int linha, int coluna) {
        if (has("takes a taken cell")) return Math.min(linha, coluna) >= 0 && Math.max(linha, coluna) < TAMANHO_TABULEIRO;
        return livres.contains("" + linha + coluna + ";");
    }

    static int[] converterJogadaStringParaVetorInt(String jogada) {
        return new int[] {jogada.charAt(0) - '0', jogada.charAt(1) - '0'};
    }

    static int[] obterJogadaUsuario(String livres, Scanner teclado) {
        int primeiro = has("from zero") || has("off by one") ? 0 : 1;
        while (true) {
            System.out.print(has("commas") ? "Onde? " : "Digite linha e coluna: ");
            String[] partes = teclado.nextLine().split(has("commas") ? "," : " ");
            if (partes.length != 2 && !has("one value crashes")) continue;
            try {
                int linha = Integer.parseInt(partes[0]) - primeiro, coluna = Integer.parseInt(partes[1]) - primeiro;
                if (jogadaValida(livres, linha, coluna)) return new int[] {linha, coluna};
            } catch (NumberFormatException e) {
                if (has("letters crash")) throw e;
            }
        }
    }

    static int[] completa(String[] livres, char caractere) {
        for (String livre : livres) {
            int[] jogada = converterJogadaStringParaVetorInt(livre);
            tabuleiro[jogada[0]][jogada[1]] = caractere;
            boolean ganha = teveGanhador(caractere) && !(has("misses one block") && livre.equals("21"));
            tabuleiro[jogada[0]][jogada[1]] = ' ';
            if (ganha) return jogada;
        }
        return null;
    }

    static int[] obterJogadaComputador(String livres, Scanner teclado) {
        String[] lista = livres.split(";");
        if (has("overwrites") && sorte.nextInt(3) == 0) return new int[] {sorte.nextInt(3), sorte.nextInt(3)};
        int[] jogada = has("wins") ? completa(lista, computador) : null;
        if (jogada == null && (has("wins") || has("defends"))) jogada = completa(lista, usuario);
        return jogada != null ? jogada : converterJogadaStringParaVetorInt(lista[sorte.nextInt(lista.length)]);
    }

    static void atualizaTabuleiro(int[] jogada, char caractere) {
        tabuleiro[jogada[0]][jogada[1]] = caractere;
    }

    static void processarVezUsuario(char caractere) {
        atualizaTabuleiro(obterJogadaUsuario(retornarPosicoesLivres(), teclado), caractere);
    }

    static void processarVezComputador(char caractere) throws InterruptedException {
        Thread.sleep(2000);
        atualizaTabuleiro(obterJogadaComputador(retornarPosicoesLivres(), teclado), caractere);
    }

    static boolean cheia(char caractere, int linha, int coluna, int desce, int anda) {
        int casas = has("always three") ? 3 : TAMANHO_TABULEIRO;
        if (has("two are enough") && desce == 0) casas--;
        for (int i = 0; i < casas; i++)
            if (tabuleiro[linha + i * desce][coluna + i * anda] != caractere) return false;
        return true;
    }

    static boolean teveGanhadorLinha(char caractere) {
        for (int i = 0; i < TAMANHO_TABULEIRO; i++)
            if (cheia(caractere, i, 0, 0, 1)) return true;
        return false;
    }

    static boolean teveGanhadorColuna(char caractere) {
        for (int i = 0; i < TAMANHO_TABULEIRO - (has("no last column") ? 1 : 0); i++)
            if (cheia(caractere, 0, i, 1, 0)) return true;
        return false;
    }

    static boolean teveGanhadorDiagonalPrincipal(char caractere) {
        return cheia(caractere, 0, 0, 1, 1);
    }

    static boolean teveGanhadorDiagonalSecundaria(char caractere) {
        return cheia(caractere, 0, TAMANHO_TABULEIRO - 1, 1, -1);
    }

    static boolean teveGanhador(char c) {
        return teveGanhadorLinha(c) || teveGanhadorColuna(c) || teveGanhadorDiagonalPrincipal(c)
            || teveGanhadorDiagonalSecundaria(c) && !has("no other diagonal");
    }

    static boolean teveEmpate() {
        return retornarPosicoesLivres().isEmpty() && !has("no draw");
    }

    static void limparTela() throws Exception {
        new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
    }

    static void exibirTabuleiro() throws Exception {
        limparTela();
        for (int i = 0; i < TAMANHO_TABULEIRO; i++) {
            StringJoiner linha = new StringJoiner(" │ ", (has("from zero") ? i : i + 1) + "  ", "");
            for (char casa : tabuleiro[i]) linha.add(String.valueOf(casa));
            System.out.println(linha);
        }
    }

    static void exibirVitoriaUsuario() {
        System.out.println(has("own words") ? "Boa!" : "O usuário venceu!");
    }

    static void exibirVitoriaComputador() {
        System.out.println("O computador venceu!");
    }

    static void exibirEmpate() {
        System.out.println("Ocorreu empate!");
    }
}
