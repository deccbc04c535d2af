// The screens covered by the layout, accessibility and hosting sweeps.

/** Each entry is a route followed by the names of the buttons to press. */
export const SCREENS = [
  ["play?"],
  ["play?heaps=1-3-5-7&last=loses&hint=on&x=1", "Show move"],
  ["play?game=kayles&heaps=4-7&hint=on&moves=b2p3-a1"],
  ["play?heaps=9-30-70&hint=on"],
  ["play?heaps=3-4-5&moves=a3-b4-c1-c4"],
  ["play?heaps=3-4-5&moves=a3-b4-c1-c4&hint=on", "Review", "Menu"],
  ["play?game=moore", "New game"],
  ["play?", "Share"],
  ["play?", "Menu", "How to play"],
  ["play?heaps=x"],
  ["journey?"],
  ["journey?table=lobby", "Help"],
  ["daily?"],
  ["play?vs=away&match=m1&heaps=3-4&first=two&one=Anna"],
  ["teach?"],
  ["discover?", "Unfavourable"],
  ["set?"],
  ["results?"],
  ["train?set=1-2", "I go first", "See the result"],
  ["strategy?"],
  ["learn?lesson=9"],
  ["learn?lesson=13"],
  ["play?game=mixed&hint=on"],
  ["learn?"],
  ["learn?lesson=2", "Favourable"],
  ["learn?lesson=4", "Bundle of 2"],
  ["train?", "I go first", "Progress"],
  ["map?"],
  ["worksheet?"],
  ["worksheet?game=mixed"],
  ["daily?", "Menu", "Erase my data"],
  ["play?vs=friend&heaps=1&moves=a1&one=Maria%20Antonietta&two=Gianfrancesco"],
  ["play?vs=away&match=m2&heaps=3-4&first=two&one=Anna", "Menu"],
];

/** Marks the first two steps of lesson 4 as done, so that it opens on the bundling step. */
export async function prepareScreens(nim) {
  await nim.open();
  await nim.page.evaluate(() => {
    for (const step of ["only-ones", "threes-and-ones"])
      localStorage.setItem(`marienbad-nim:1:step:${step}`, "done=on");
  });
}
