/** What every area stands on: the contract, problems, limits and the database. It uses no other area. */
package dev.guerdon.platform;
