import { defineMessages, plural } from "../../../lib/i18n";

export const messages = defineMessages(
  {
    title: "Live class",
    opening: "Opening the class…",
    openNew: "Open a class",
    ended: "The class has ended. A new one will have a new code.",
    endedShort: "Class ended",
    scanOrGoTo: "Scan the square, or go to",
    onThisComputer: "On this computer, go to",
    typeCode: "and type the code",
    qr: "QR code that opens this class",
    otherAddress: "Try another address",
    unreachable: "Phones cannot join yet.",
    reach: {
      loopback: "The tutor only listens to this computer. Stop it, and start it again with this option:",
      unknown: "Join a network and open this page by the computer’s address there, or start the tutor with:",
    },
    online: (count: number): string =>
      count === 0
        ? "Nobody has joined yet."
        : plural.en(count, { one: "1 student is here.", other: `${count} students are here.` }),
    toLesson: "On to the lesson",
    end: "End the class",
    endWarning: "Everyone will be disconnected, and the code will stop working.",
    endForAll: "End it for everyone",
    ask: "Ask the class",
    answerNow: "Answer on your screen.",
    answered: (count: number, of: number) => `Answered: ${count} of ${of}`,
    reveal: "Show the answers",
    explainWrong: "Explain the top mistake",
    handOver: "Your turn",
    turnTitle: "Go on from here on your own screen.",
    finished: (count: number, of: number) => `Finished: ${count} of ${of}`,
    withMistakes: (count: number) => `With a mistake: ${count}`,
    progress: (right: number, wrong: number, of: number) => `${right} of ${of} right, ${wrong} wrong`,
    endTurn: "Back to the lesson",
  },
  {
    title: "Lekcja na żywo",
    opening: "Otwieramy lekcję…",
    openNew: "Otwórz lekcję",
    ended: "Lekcja się zakończyła. Nowa dostanie nowy kod.",
    endedShort: "Lekcja zakończona",
    scanOrGoTo: "Zeskanuj kwadrat albo wejdź na",
    onThisComputer: "Na tym komputerze wejdź na",
    typeCode: "i wpisz kod",
    qr: "Kod QR, który otwiera tę lekcję",
    otherAddress: "Pokaż inny adres",
    unreachable: "Telefony nie mogą jeszcze dołączyć.",
    reach: {
      loopback: "Program przyjmuje połączenia tylko z tego komputera. Uruchom go ponownie z opcją:",
      unknown:
        "Połącz się z siecią i otwórz tę stronę pod adresem komputera w tej sieci albo uruchom program z opcją:",
    },
    online: (count) =>
      count === 0
        ? "Nikt jeszcze nie dołączył."
        : plural.pl(count, { one: "Jest 1 osoba.", few: `Są ${count} osoby.`, many: `Jest ${count} osób.` }),
    toLesson: "Przejdź do lekcji",
    end: "Zakończ lekcję",
    endWarning: "Wszyscy zostaną rozłączeni, a kod przestanie działać.",
    endForAll: "Zakończ dla wszystkich",
    ask: "Zapytaj klasę",
    answerNow: "Wyślijcie odpowiedzi.",
    answered: (count, of) => `Odpowiedzi: ${count} z ${of}`,
    reveal: "Pokaż odpowiedzi",
    explainWrong: "Omów najczęstszy błąd",
    handOver: "Wasza kolej",
    turnTitle: "Rozwiązujcie dalej na swoich ekranach.",
    finished: (count, of) => `Ukończone: ${count} z ${of}`,
    withMistakes: (count) => `Z błędem: ${count}`,
    progress: (right, wrong, of) => `Dobrze: ${right} z ${of}, źle: ${wrong}`,
    endTurn: "Wróć do lekcji",
  },
);
