// Prints the worksheet at `url` to an A4 PDF at `pdfPath` with WebKitGTK. It runs in GNOME's `gjs`.
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";
import System from "system";

const [url, pdfPath] = System.programArgs;
Gtk.init(null);
const view = new WebKit.WebView();
new Gtk.Window({ child: view }).show_all();

view.connect("notify::title", () => {
  // The app sets the title after rendering the page.
  if (!view.title.startsWith("Worksheet")) return;
  const settings = new Gtk.PrintSettings();
  settings.set_printer("Print to File");
  settings.set("output-file-format", "pdf");
  settings.set("output-uri", `file://${pdfPath}`);
  const pageSetup = new Gtk.PageSetup();
  pageSetup.set_paper_size_and_default_margins(Gtk.PaperSize.new("iso_a4"));
  const job = new WebKit.PrintOperation({ web_view: view, print_settings: settings, page_setup: pageSetup });
  job.connect("finished", () => Gtk.main_quit());
  job.print();
});
view.load_uri(url);
Gtk.main();
