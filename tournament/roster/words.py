"""What the history says of the roster and of past evenings."""

from tournament.language import N_

SENTENCES = {
    "player-added": N_("Added the player {name}"),
    "player-edited": N_("Changed the details of {name}"),
    "player-removed": N_("Removed the player {name}"),
    "player-erased": N_("Erased a player, who is now {name}"),
    "players-merged": N_("Merged the player {old_name} into {name}"),
    "roster-imported": N_("Imported players. New: {added}. Changed: {changed}"),
    "results-imported": N_("Imported past results. New evenings: {added}. Replaced: {replaced}"),
    "evening-edited": N_("Changed the name or date of the past evening {name}"),
    "past-result-corrected": N_("Corrected a result of the past evening {name} to {vp} VP and {mp} MP"),
    "evening-deleted": N_("Deleted the past evening {name}"),
}
