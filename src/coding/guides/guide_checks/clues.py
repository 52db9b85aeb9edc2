"""Which way a clue points, as far as its words are known: in Recess's ten languages."""

import re


def _pattern(verdicts: str, advice: str) -> re.Pattern[str]:
    """Advice must stand alone: "My number is bigger" and "Yours is bigger" are opposites."""
    return re.compile(rf"{verdicts}|^\W*((go|try|guess) )?({advice})\W*$", re.I)


TOO_LOW = _pattern(
    "too (low|small|little)|zu (niedrig|klein|tief|wenig)|(demasiado|muy) (bajo|pequeño)"
    "|trop (bas|petit)|(baixo|pequeno) demais|muito (baixo|pequeno)|terlalu (rendah|kecil)"
    "|слишком (мал|низк)|小さすぎ|低すぎ|太小|太低"
    "|(صغير|منخفض) جد|(أصغر|أقل) من اللازم",
    "higher|bigger|höher|größer|más alto|plus (haut|grand)|mais alto|lebih (tinggi|besar)",
)
TOO_HIGH = _pattern(
    "too (high|big|large|much)|zu (hoch|groß|gross|viel)|(demasiado|muy) (alto|grande)"
    "|trop (haut|grand)|(alto|grande) demais|muito (alto|grande)|terlalu (tinggi|besar)"
    "|слишком (мног|больш|велик|высок)|大きすぎ|高すぎ|太大|太高"
    "|(كبير|مرتفع) جد|(أكبر|أكثر) من اللازم",
    "lower|smaller|niedriger|kleiner|más bajo|plus (bas|petit)|mais baixo|lebih (rendah|kecil)",
)
