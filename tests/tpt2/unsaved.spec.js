import { expect, fixture, test, TPT2_KEY } from "../support/app.js";
import { current } from "../support/blueprints.js";

test("what 0.1.0 left unsaved joins the profile, or waits if it would replace something", async ({
  app,
}) => {
  await app.startWith(fixture("saves/tpt2-v1.json"), "", TPT2_KEY);
  const settings = JSON.parse(fixture("saves/settings-v4.json"));
  settings.data.last_queries = {
    default: {
      "tpt2/blueprints": `?code=${current("Wall;attack.air")}&contracts=activist`,
      "tpt2/factory": "?want=pump:3,chip@2&presser=2",
      "tpt2/construction": "?build=mine:4",
      "tpt2/farming": "?region=jungle&difficulty=hard&furthest=300",
      "tpt2/dyson": "?budget=5T",
      "tpt2/power": "?layout=GgG",
    },
  };
  await app.startWith(JSON.stringify(settings), "", "towerwright:settings");
  const { data } = JSON.parse(await app.stored(TPT2_KEY));
  expect(data.blueprints.map(({ name }) => name)).toEqual(["<b>Forest farm", "Wall", "Wall 2"]);
  expect(data).toMatchObject({
    open_blueprint: "Wall 2",
    factory: { "want:pump@1": 3, presser: 2, oven: 3 },
    ledger: { orders: [{ building: "mine", to: 4 }] },
    farmer: { reach: { jungle: { difficulty: "hard", furthest: "300" } } },
    readings: { "dyson-budget": 5e12 },
    power_plant: { layout: "1G/GgG/1G1r" },
  });
  const drafts = await app.page.evaluate(() =>
    Object.entries(localStorage).filter(([key]) => /:draft:.*:tpt2$/.test(key)),
  );
  expect(drafts.map(([, text]) => JSON.parse(text).data.power_plant.layout)).toEqual(["GgG"]);
});
