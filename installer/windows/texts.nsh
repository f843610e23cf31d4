; The installer's own texts; NSIS brings the rest. The translations are model-written.

LangString Welcome ${LANG_ENGLISH} "Pozzetto runs your club's burraco tournaments, with no internet.$\r$\n$\r$\nIt is installed for you alone and needs no administrator. If an older version is here, it is replaced, and the club's data stays.$\r$\n$\r$\nPozzetto is free software under the MIT licence."
LangString Welcome ${LANG_ITALIAN} "Pozzetto gestisce i tornei di burraco del tuo circolo, senza internet.$\r$\n$\r$\nViene installato solo per te e non richiede un amministratore. Se c'è una versione precedente, viene sostituita e i dati del circolo restano.$\r$\n$\r$\nPozzetto è software libero con licenza MIT."
LangString Welcome ${LANG_SPANISH} "Pozzetto gestiona los torneos de burraco de tu club, sin internet.$\r$\n$\r$\nSe instala solo para ti y no necesita un administrador. Si hay una versión anterior, se sustituye y los datos del club se conservan.$\r$\n$\r$\nPozzetto es software libre con licencia MIT."
LangString Welcome ${LANG_FRENCH} "Pozzetto gère les tournois de burraco de votre club, sans internet.$\r$\n$\r$\nIl s'installe pour vous seul, sans administrateur. Si une version plus ancienne est présente, elle est remplacée et les données du club sont conservées.$\r$\n$\r$\nPozzetto est un logiciel libre sous licence MIT."

LangString OnDesktop ${LANG_ENGLISH} "Put an icon on the desktop"
LangString OnDesktop ${LANG_ITALIAN} "Metti un'icona sul desktop"
LangString OnDesktop ${LANG_SPANISH} "Poner un icono en el escritorio"
LangString OnDesktop ${LANG_FRENCH} "Mettre une icône sur le bureau"

LangString DataStays ${LANG_ENGLISH} "Pozzetto will be removed. The club's files and their backups stay on this computer."
LangString DataStays ${LANG_ITALIAN} "Pozzetto verrà rimosso. I file del circolo e le copie di sicurezza restano su questo computer."
LangString DataStays ${LANG_SPANISH} "Se quitará Pozzetto. Los archivos del club y sus copias de seguridad se quedan en este equipo."
LangString DataStays ${LANG_FRENCH} "Pozzetto va être supprimé. Les fichiers du club et leurs sauvegardes restent sur cet ordinateur."

LangString StillOpen ${LANG_ENGLISH} "Pozzetto is still open. Close it, then try again."
LangString StillOpen ${LANG_ITALIAN} "Pozzetto è ancora aperto. Chiudilo e riprova."
LangString StillOpen ${LANG_SPANISH} "Pozzetto sigue abierto. Ciérralo y vuelve a intentarlo."
LangString StillOpen ${LANG_FRENCH} "Pozzetto est encore ouvert. Fermez-le, puis réessayez."

LangString TooOld ${LANG_ENGLISH} "Pozzetto needs Windows 10 (version 1809 or later) or Windows 11."
LangString TooOld ${LANG_ITALIAN} "Pozzetto richiede Windows 10 (versione 1809 o successiva) o Windows 11."
LangString TooOld ${LANG_SPANISH} "Pozzetto necesita Windows 10 (versión 1809 o posterior) o Windows 11."
LangString TooOld ${LANG_FRENCH} "Pozzetto nécessite Windows 10 (version 1809 ou ultérieure) ou Windows 11."

LangString ClubFile ${LANG_ENGLISH} "Pozzetto club file"
LangString ClubFile ${LANG_ITALIAN} "File del circolo di Pozzetto"
LangString ClubFile ${LANG_SPANISH} "Archivo de club de Pozzetto"
LangString ClubFile ${LANG_FRENCH} "Fichier de club Pozzetto"
