/**
 * A tracker's table of 90 columns, with three runs a day and a tournament in every tenth row.
 * @param {number} count
 */
export function runTable(count) {
  const read =
    `Battle Date,Tier,Wave,Real Time,Game Time,Coins Earned,Reroll Shards Earned,Fetch Gems,Gems,Boss,Common Modules,Rare Modules,Cannon Shards,Armor Shards,Generator Shards,Core Shards,Total Enemies,Damage Dealt,Projectiles Damage,Chain Lightning Damage,Smart Missile Damage,Death Wave Damage,Inner Land Mine Damage,Swamp Damage`.split(
      ",",
    );
  const others = Array.from({ length: 90 - read.length }, (_, at) => `Other ${at}`);
  const row = (/** @type {number} */ at) => {
    const date = new Date(Date.UTC(2024, 0, 1, 8 * at)).toISOString().slice(0, 16);
    const [tier, wave] = at % 10 === 5 ? ["12+", 900] : [10 + (at % 3), 5000 + at];
    const time = `7h ${at % 60}m ${(at % 59) + 1}s`;
    const amounts = [
      `${(10 + at / 100).toFixed(2)}T`,
      "12.34K",
      16,
      48,
      520,
      21,
      6,
      61,
      45,
      33,
      18,
      900000,
    ];
    const damage = ["9.00S", "1.25S", "3.50S", "0", "1.11s", "0", "2.22s"];
    return [
      date,
      tier,
      wave,
      time,
      "1d 11h 2m 3s",
      ...amounts,
      ...damage,
      ...others.map((_, other) => `${at % 997}.${10 + other}K`),
    ];
  };
  return [[...read, ...others], ...Array.from({ length: count }, (_, at) => row(at))]
    .map((cells) => cells.join(","))
    .join("\n");
}
