"""Common first names: the only way to tell “Rossi, Anna” (one person) from “Rossi, Bianchi” without headings."""

import re

from tournament.names import folded

_LIST = """
ada adele adriana adriano agata agnes agnese agostino alain alan alba albert alberto aldo alejandro alessandra
alessandro alessia alessio alfonso alfredo alice alicia amalia amedeo ana andre andrea andres andrew angel angela angelo
anita ann anna annamaria anne annie anthony antoine antonella antonia antonietta antonino antonio armando arturo assunta
attilio augusto barbara beatrice beatriz benedetta bernard bianca brian brigitte bruna bruno camilla carla carlo carlos
carmela carmelo carmen carmine carol carolina caterina catherine cecilia cesare chantal charles chiara christian
christiane christine christophe cinzia ciro claire clara claude claudia claudio colette concetta corrado cristina daniel
daniela daniele danielle dario david davide diana diego dino dolores domenica domenico dominique donatella edoardo elena
eleonora elio elisa elisabetta elizabeth elsa elvira emanuela emanuele emilia emilio emma enrica enrico enrique enzo
eric ernesto ettore eugenio eva fabio fabrizio fausto federica federico fernanda fernando filippo filomena fiorella
flavia franca francesca francesco francisca francisco franco francois francoise fulvio gabriele gabriella gaetano
gennaro george georges gerard giacomo gian giancarlo gianfranco gianluca gianna gianni gina gino giorgia giorgio
giovanna giovanni giulia giuliana giuliano giulio giuseppe giuseppina gloria grazia graziella guido helen helene henri
ida ilaria inaki ines irene isabel isabella isabelle ivana ivano jacqueline jacques james jane javier jean jeanne
jennifer jesus john jorge jose josefa joseph juan juana julia julie laura laurent leonardo lidia liliana lina linda
lino lisa loredana lorenzo louis luca lucia luciana luciano lucio luigi luigia luis luisa manuel manuela mara marc
marcella marcello marco margaret margherita maria marie marina mario marisa mark marta martina martine mary massimo
matteo maurizio mauro mercedes michael michel michela michele michelle miguel milena mirella monica monique nadia
nathalie niccolo nicola nicolas nicole nicoletta nino olga ornella pablo paola paolo pasquale patricia patrick patrizia
paul paula pedro peter philippe piera piero pierre pietro pilar pina pino rafael raffaele raffaella ramon remo renata
renato rene renzo riccardo richard rita robert roberta roberto rocco rosa rosalba rosanna rosaria rosario rossana
rossella sabrina salvatore sandra sandro sara sarah serena sergio silvana silvano silvia silvio simona simone sofia
sonia sophie stefania stefano susan susanna sylvie teresa thomas tina tiziana tommaso ugo umberto valentina valeria
valerio vanda vera vincenza vincenzo vito vittoria vittorio walter wanda william yves
"""
_SPANISH_AND_FRENCH = """
agustin alvaro amparo angeles antoinette ascension asuncion aurora begona bernadette concepcion concha consuelo denise
didier eduardo encarna encarnacion esperanza esther evelyne felipe florence frederic genevieve gilles ginette gonzalo
guillermo guy huguette ignacio inmaculada jaime jeannine jesusa joaquin joel joelle jordi josette josiane lola lourdes
lucienne madeleine maite marcel marcos maribel maryse maurice micheline mireille montse montserrat muriel nieves nuria
odette odile olivier paco paloma pascal pascale paulette pepa pepe purificacion raquel raul remedios ricardo rocio serge
soledad solange stephane susana suzanne therese thierry valerie veronique vicente victoria xavier yolanda yvette yvonne
"""
_GIVEN_NAMES = frozenset((_LIST + _SPANISH_AND_FRENCH).split())


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", folded(text))


def has_given_name(text: str) -> bool:
    return not _GIVEN_NAMES.isdisjoint(_words(text))


def is_given_name(text: str) -> bool:
    words = _words(text)
    return bool(words) and _GIVEN_NAMES.issuperset(words)
