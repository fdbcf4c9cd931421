"""Works out Sealed Three's whole-case odds, which are too slow to work out for every kit.

python benchmarks/sealed_three.py > content/sealed_three/odds.yaml
"""

from casepress.games.sealed_three import rules
from casepress.games.sealed_three.lookups import forecast

print("# Written by benchmarks/sealed_three.py. By scenes; a list is by people cleared, from 0.")
print("lengths:")
for scenes in rules.LENGTHS:
    print(f"  {scenes}:\n    best: {forecast.best_play(scenes)}")
    for name, policy in (("advice", rules.advised), ("headlong", forecast.headlong)):
        print(f"    {name}:")
        for chance in forecast.people_cleared(scenes, policy):
            print(f"      - {chance}")
