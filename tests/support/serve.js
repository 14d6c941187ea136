import { serve } from "./site.js";

await serve();
