/** API keys, roles, and the check that every route passes through. It uses only the platform. */
package dev.guerdon.access;
