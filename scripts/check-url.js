// Trunk's pre_build hook.
import { publicUrl } from "./site.js";

try {
  publicUrl(process.env.TOWERWRIGHT_URL);
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
