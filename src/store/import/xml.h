/* XML from a stranger: no network, no other files, and bounds on what it can cost to read. */
#pragma once

#include <glib.h>
#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

xmlDoc *sand_xml_read(GBytes *bytes, GError **error);
/* Adds to `bytes` the length of an element's attributes, entities spelt out, and fails past a limit. Only an
 * element that has passed may have its attributes read. */
gboolean sand_xml_weigh(const xmlNode *node, gsize *bytes, GError **error);
/* Trimmed, or NULL. In any namespace, which takes in inkscape:label and xlink:href. */
char *sand_xml_attribute(const xmlNode *node, const char *name);
